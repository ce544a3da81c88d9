description: "Kitchen assistant that finds a recipe"
slots:
  mainIngredient: {type: text, description: "ingredient to use"}
  excludedIngredient: {type: text, description: "ingredient to leave out"}
  meal: {type: choice, values: ["breakfast", "lunch", "dinner", "snack", "dessert"]}
  appliance: {type: choice, description: "how it is cooked", values: ["oven", "stovetop", "slow cooker", "air fryer", "grill", "microwave"]}
  servings: {type: number}
  maxMinutes: {type: number, description: "longest total cooking time"}
  spicy: {type: boolean}
