description: "Smoothie bar app assistant"
slots:
  main_fruit: {type: text, description: "fruit to base the drink on"}
  leave_out: {type: text, description: "ingredient to omit"}
  base: {type: choice, description: "liquid", values: ["dairy milk", "plant milk", "juice", "water", "yogurt"]}
  size: {type: choice, description: "small is 12 oz, medium 16 oz, large 24 oz", values: ["small", "medium", "large"]}
  quantity: {type: number, description: "number of drinks"}
  add_protein: {type: boolean}
  own_cup: {type: boolean, description: "customer brings a reusable cup"}
  name: {type: text, description: "name to call out"}
