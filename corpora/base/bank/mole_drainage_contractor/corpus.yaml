description: "Field drainage contractor"
slots:
  work: {type: choice, values: ["new pipes", "ditching", "jetting", "culvert"]}
  wetness: {type: choice, description: "state of the field", values: ["damp", "boggy", "under water"]}
  field: {type: text, description: "field to drain"}
  outfall: {type: text, description: "where the water will go"}
  length_m: {type: number}
  depth_m: {type: number}
  has_plans: {type: boolean, description: "old drain maps exist"}
  start: {type: date}
