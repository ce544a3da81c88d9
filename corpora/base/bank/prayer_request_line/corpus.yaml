description: "Congregation prayer and pastoral request line"
slots:
  prayFor: {type: text, description: "Person to be prayed for"}
  requestedBy: {type: text, description: "Person making the request"}
  concern: {type: choice, description: "What the prayer is about", values: ["healing", "grief", "work", "relationships", "travel", "thanksgiving", "exams"]}
  sharing: {type: choice, description: "Who may see the request", values: ["clergy only", "prayer team", "whole congregation"]}
  eventDate: {type: date, description: "Day of the event the request concerns"}
  wantsCall: {type: boolean, description: "Would like a pastor to phone"}
  phone: {type: phone}
