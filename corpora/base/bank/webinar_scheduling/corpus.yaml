description: "Video meeting SaaS bot scheduling a webinar"
slots:
  topic: {type: text, description: "title of the webinar"}
  host: {type: text}
  guest_speaker: {type: text}
  date: {type: date}
  start: {type: time}
  capacity: {type: number, description: "maximum attendees"}
  access: {type: choice, values: ["open", "registration", "invite only", "paid"]}
  timezone: {type: choice, values: ["pacific", "eastern", "uk", "central europe", "india"]}
  record: {type: boolean}
