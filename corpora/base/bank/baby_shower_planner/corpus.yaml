description: "Baby shower planning service"
slots:
  mum_to_be: {type: text, description: "expectant parent"}
  planner_contact: {type: text, description: "friend arranging it"}
  due_date: {type: date, description: "when the baby is expected"}
  shower_date: {type: date, description: "day of the party"}
  colour_scheme: {type: text, examples: ["sage", "lilac"]}
  food: {type: choice, values: ["afternoon tea", "brunch", "buffet", "canapes"]}
  location: {type: choice, values: ["home", "garden", "private room"]}
  games: {type: boolean, description: "include party games"}
  guests: {type: number}
