description: "Home meal service for older adults"
slots:
  recipient: {type: text, description: "who gets the meals"}
  emergency_contact: {type: text, description: "who to call if nobody answers the door"}
  diet: {type: choice, description: "dietary plan", values: ["standard", "diabetic", "vegetarian", "low sodium", "gluten free", "kosher"]}
  texture: {type: choice, description: "food texture", values: ["regular", "soft", "pureed"]}
  meals_per_week: {type: number}
  disliked_food: {type: text, description: "a food to leave out", examples: ["liver", "beets"]}
  street_address: {type: text, description: "delivery address"}
  has_microwave: {type: boolean}
  lives_alone: {type: boolean, description: "recipient lives on their own"}
