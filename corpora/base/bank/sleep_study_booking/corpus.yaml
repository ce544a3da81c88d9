description: "Sleep clinic study booking"
slots:
  complaint: {type: choice, description: "main sleep problem", values: ["snoring", "insomnia", "sleepwalking", "restless legs", "daytime sleepiness", "teeth grinding"]}
  setting: {type: choice, description: "where the study is done", values: ["sleep lab", "home kit"]}
  position: {type: choice, description: "usual sleeping position", values: ["back", "side", "front"]}
  bedtime: {type: time, description: "usual bedtime"}
  wake_time: {type: time, description: "usual waking time"}
  study_night: {type: date}
  job: {type: text, description: "occupation"}
  shift_worker: {type: boolean}
