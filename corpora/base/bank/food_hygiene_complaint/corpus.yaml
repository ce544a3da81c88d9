description: "Environmental health: report a food product or shop"
slots:
  product: {type: text, description: "food concerned", examples: ["chicken", "yoghurt"]}
  shop: {type: text, description: "where it was bought"}
  brand: {type: text, description: "manufacturer"}
  problem: {type: choice, values: ["foreign object", "mould", "out of date", "illness", "undeclared allergen", "pests"]}
  bought_on: {type: date}
  use_by: {type: date, description: "date printed on the pack"}
  people_ill: {type: number}
  kept_sample: {type: boolean}
