description: "Safety bot for reporting near misses in a plant"
slots:
  hazard: {type: choice, values: ["slip", "falling object", "vehicle", "electrical", "chemical", "fire"]}
  potential: {type: choice, description: "how bad it could have been", values: ["minor", "serious", "fatal"]}
  location: {type: text}
  reporter: {type: text}
  witness: {type: text}
  happened_on: {type: date}
  happened_at: {type: time}
  made_safe: {type: boolean, description: "the hazard has been removed"}
