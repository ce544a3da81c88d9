description: "Booking a dietitian"
slots:
  focus: {type: choice, description: "reason for the consultation", values: ["weight loss", "weight gain", "diabetes", "gut health", "cholesterol", "sports"]}
  eating_pattern: {type: choice, description: "what the client eats", values: ["omnivore", "pescatarian", "vegetarian", "vegan"]}
  trigger_food: {type: text, description: "food that causes symptoms"}
  favourite_food: {type: text, description: "food the client doesn't want to give up"}
  height_cm: {type: number}
  weight_kg: {type: number}
  consult_date: {type: date}
  keeps_food_diary: {type: boolean}
