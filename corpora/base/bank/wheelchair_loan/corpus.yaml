description: "Charity loan store for mobility and home care equipment"
slots:
  equipment: {type: choice, description: "item to borrow", values: ["wheelchair", "crutches", "walker", "commode", "shower chair", "hospital bed", "ramp"]}
  user_name: {type: text, description: "person who will use it"}
  collector_name: {type: text, description: "person who will pick it up"}
  user_weight_kg: {type: number}
  loan_weeks: {type: number, description: "length of the loan in weeks"}
  needed_from: {type: date}
  branch: {type: text, description: "town of the loan store"}
  self_propel: {type: boolean, description: "user can push a wheelchair themselves"}
