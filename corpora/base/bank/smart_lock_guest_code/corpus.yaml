description: "Smart-home assistant creating a door code for a guest"
slots:
  guestName: {type: text}
  door: {type: choice, values: ["front", "back", "garage", "side gate"]}
  guestRole: {type: choice, description: "who the guest is", values: ["family", "cleaner", "tradesperson", "friend", "tenant"]}
  validFrom: {type: date}
  validUntil: {type: date}
  earliestEntry: {type: time}
  latestEntry: {type: time}
  alertOnUse: {type: boolean, description: "notify the owner when the code is used"}
