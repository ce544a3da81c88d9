description: "Bedside meal ordering for inpatients"
slots:
  meal: {type: choice, description: "which meal", values: ["breakfast", "lunch", "supper"]}
  mainDish: {type: text, description: "main course", examples: ["omelette", "fish pie"]}
  sideDish: {type: text, description: "side"}
  drink: {type: choice, values: ["tea", "coffee", "juice", "milk", "water", "soda"]}
  portion: {type: choice, values: ["small", "regular", "large"]}
  ward: {type: text, description: "ward name"}
  bedNumber: {type: number}
  needsHelpEating: {type: boolean, description: "needs staff to assist with eating"}
