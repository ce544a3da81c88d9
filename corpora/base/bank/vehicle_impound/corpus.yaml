description: "Release of a towed vehicle from the pound"
slots:
  plate: {type: text, description: "license plate"}
  owner_name: {type: text, description: "registered owner"}
  collector_name: {type: text, description: "who will pick the vehicle up"}
  towed_on: {type: date}
  pickup_day: {type: date}
  pickup_time: {type: time}
  tow_reason: {type: choice, description: "why it was taken", values: ["illegal parking", "no insurance", "unpaid tickets", "accident", "abandoned"]}
  has_keys: {type: boolean, description: "collector has the keys"}
  removal: {type: choice, description: "how it will leave the pound", values: ["driven", "tow truck"]}
