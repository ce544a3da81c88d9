description: "Cut flower wholesaler for florists"
slots:
  flower: {type: text}
  foliage: {type: text, description: "greenery to add"}
  colour: {type: text, description: "flower colour"}
  stems: {type: number}
  stem_length_cm: {type: number}
  openness: {type: choice, values: ["tight bud", "half open", "full bloom"]}
  source: {type: choice, values: ["local", "Dutch", "overseas"]}
  conditioned: {type: boolean, description: "stripped and hydrated before dispatch"}
  dispatch_date: {type: date}
