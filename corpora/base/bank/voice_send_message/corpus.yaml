description: "Voice assistant that schedules a message"
slots:
  recipient: {type: text, description: "who gets the message"}
  ccContact: {type: text, description: "second person who gets a copy"}
  app: {type: choice, values: ["sms", "whatsapp", "email", "slack", "signal"]}
  attachment: {type: choice, description: "what to attach", values: ["photo", "location", "document", "voice note", "contact card"]}
  sendTime: {type: time}
  sendDay: {type: date}
  readReceipt: {type: boolean, description: "report when it has been read"}
