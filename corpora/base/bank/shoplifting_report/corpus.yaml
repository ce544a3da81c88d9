description: "Online police report for theft from a shop"
slots:
  store: {type: text}
  reporter: {type: text, description: "staff member reporting"}
  goods: {type: text, description: "what was taken"}
  value: {type: number, description: "total retail value"}
  offenders: {type: number}
  method: {type: choice, values: ["concealment", "walkout", "tag swap", "false refund", "distraction"]}
  time: {type: time}
  violence: {type: boolean, description: "force or threats were used"}
  cctv: {type: choice, values: ["uploaded", "available", "none"]}
