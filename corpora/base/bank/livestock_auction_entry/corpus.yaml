description: "Enter stock for a livestock market sale"
slots:
  species: {type: choice, values: ["cattle", "sheep", "pigs", "goats", "poultry"]}
  breed: {type: text}
  farm: {type: text, description: "holding the animals come from"}
  head_count: {type: number, description: "animals entered"}
  age_months: {type: number}
  sale_day: {type: date}
  arrival: {type: time, description: "when the trailer arrives"}
  farm_assured: {type: boolean, description: "holding is in an assurance scheme"}
  needs_haulage: {type: boolean, description: "market should arrange transport"}
