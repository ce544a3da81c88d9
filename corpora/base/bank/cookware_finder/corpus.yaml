description: "Kitchen shop pan advisor"
slots:
  pan: {type: text, description: "type of pan", examples: ["skillet", "stockpot"]}
  material: {type: text}
  hob: {type: choice, values: ["gas", "induction", "electric"]}
  diameter_cm: {type: number}
  max_price: {type: number}
  non_stick: {type: boolean}
  oven_safe: {type: boolean}
  lid: {type: choice, values: ["glass", "metal", "none"]}
