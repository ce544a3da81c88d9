description: "E-bike and e-scooter electrical faults"
slots:
  vehicle: {type: choice, values: ["e-bike", "e-scooter", "cargo bike"]}
  fault: {type: choice, values: ["short range", "will not charge", "cuts out", "display", "swollen battery"]}
  brand: {type: text}
  range_now: {type: number, description: "miles per charge at present"}
  range_new: {type: number, description: "miles per charge when new"}
  got_wet: {type: boolean}
  original_charger: {type: boolean, description: "uses the maker's charger"}
  drop_day: {type: date}
