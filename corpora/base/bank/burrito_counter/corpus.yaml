description: "Build-your-own Mexican order"
slots:
  format: {type: choice, values: ["burrito", "bowl", "tacos", "quesadilla"]}
  protein: {type: choice, values: ["chicken", "beef", "pork", "tofu"]}
  salsa: {type: choice, description: "heat of the salsa", values: ["mild", "medium", "hot"]}
  extra_topping: {type: text, description: "topping to add more of"}
  omit_topping: {type: text, description: "topping to leave off"}
  guac: {type: boolean, description: "add guacamole"}
  count: {type: number, description: "number of items"}
