description: "Burger joint delivery chat"
slots:
  patty: {type: choice, values: ["beef", "chicken", "veggie", "fish"]}
  doneness: {type: choice, values: ["rare", "medium", "well done"]}
  cheese: {type: text, description: "kind of cheese"}
  remove: {type: text, description: "ingredient to take off"}
  burger_count: {type: number}
  fries_count: {type: number}
  gluten_free_bun: {type: boolean}
  contactless: {type: boolean, description: "leave at the door without meeting the driver"}
