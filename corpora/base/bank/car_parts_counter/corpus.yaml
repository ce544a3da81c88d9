description: "Auto parts counter"
slots:
  part: {type: text, description: "part wanted", examples: ["alternator", "wing mirror"]}
  vehicle_model: {type: text}
  model_year: {type: number}
  quantity: {type: number}
  side: {type: choice, description: "side of the vehicle", values: ["left", "right", "both"]}
  grade: {type: choice, values: ["new OEM", "pattern", "used", "reconditioned"]}
  fuel_type: {type: choice, values: ["petrol", "diesel", "hybrid", "electric"]}
  deliver: {type: boolean, description: "ship it instead of counter pick-up"}
