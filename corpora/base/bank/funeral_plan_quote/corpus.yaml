description: "Prepaid funeral plan enquiries"
slots:
  plan_for: {type: text, description: "person the plan covers"}
  next_of_kin: {type: text}
  age: {type: number, description: "age of the person covered"}
  monthly_budget: {type: number}
  service: {type: choice, values: ["burial", "attended cremation", "direct cremation"]}
  payment: {type: choice, values: ["lump sum", "instalments"]}
  coffin: {type: text, description: "coffin material", examples: ["oak", "wicker"]}
  limousine: {type: boolean}
  call_time: {type: time}
