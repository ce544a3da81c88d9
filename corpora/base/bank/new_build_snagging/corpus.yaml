description: "Reporting defects in a new-build home"
slots:
  trade: {type: choice, description: "who needs to attend", values: ["plumber", "electrician", "joiner", "decorator", "roofer", "tiler"]}
  severity: {type: choice, values: ["cosmetic", "inconvenient", "unsafe"]}
  plot: {type: text, description: "plot number"}
  development: {type: text}
  room: {type: text}
  completed_on: {type: date, description: "legal completion date"}
  repair_on: {type: date}
  reported_before: {type: boolean}
  key_release: {type: boolean, description: "site team may enter when nobody is in"}
