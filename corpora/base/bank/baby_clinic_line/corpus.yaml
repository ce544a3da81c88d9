description: "Health visitor line: baby clinic appointments"
slots:
  topic: {type: choice, description: "reason for the visit", values: ["feeding", "sleep", "teething", "weight check", "colic", "nappy rash"]}
  baby: {type: text, description: "baby's name"}
  parent: {type: text}
  birth_weight_kg: {type: number}
  current_weight_kg: {type: number}
  born: {type: date}
  clinic_day: {type: date}
  venue: {type: choice, values: ["clinic", "home", "phone"]}
  premature: {type: boolean}
