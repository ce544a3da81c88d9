description: "Assistant that scales a recipe and swaps an ingredient"
slots:
  recipe: {type: text}
  missing: {type: text, description: "ingredient the user lacks"}
  substitute: {type: text, description: "ingredient to use instead"}
  original_servings: {type: number}
  target_servings: {type: number}
  units: {type: choice, values: ["metric", "cups", "ounces"]}
  diet: {type: choice, values: ["vegan", "vegetarian", "gluten free", "low salt", "halal"]}
  read_aloud: {type: boolean}
