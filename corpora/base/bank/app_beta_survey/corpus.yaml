description: "App beta feedback survey"
slots:
  device: {type: choice, values: ["iphone", "android", "ipad", "laptop"]}
  usage: {type: choice, description: "how often they open the app", values: ["daily", "weekly", "monthly", "once"]}
  best_feature: {type: text}
  worst_feature: {type: text}
  nps: {type: number, description: "0 to 10 likelihood to recommend"}
  crash_count: {type: number}
  interview_ok: {type: boolean, description: "willing to be interviewed"}
  email: {type: email}
