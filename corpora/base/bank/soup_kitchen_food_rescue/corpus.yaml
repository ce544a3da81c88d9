description: "Surplus food pickup for a community kitchen"
slots:
  business: {type: text, description: "business donating the food"}
  food: {type: text, description: "what is being donated", examples: ["soup", "apples"]}
  storage: {type: choice, description: "how it must be kept", values: ["ambient", "chilled", "frozen", "hot"]}
  crates: {type: number, description: "number of crates"}
  weight_kg: {type: number, description: "total weight"}
  ready_at: {type: time, description: "when it can be collected from"}
  closes_at: {type: time, description: "when the donor locks up"}
  use_by: {type: date}
  contains_nuts: {type: boolean}
