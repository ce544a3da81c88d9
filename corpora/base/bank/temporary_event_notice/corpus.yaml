description: "Council licensing: notice for a one-off event"
slots:
  venue: {type: text, description: "premises name"}
  occasion: {type: text, description: "what the event is", examples: ["wedding", "barn dance"]}
  event_date: {type: date}
  start: {type: time, description: "licensed activity begins"}
  finish: {type: time, description: "licensed activity ends"}
  attendance: {type: choice, description: "people present at once", values: ["under 50", "50-199", "200-499"]}
  activity: {type: choice, description: "main licensable activity", values: ["alcohol", "live music", "late night food", "film"]}
  personal_licence: {type: boolean, description: "applicant holds a personal licence"}
