description: "Outdoor grill showroom"
slots:
  fuel: {type: choice, values: ["charcoal", "gas", "electric", "pellet"]}
  location: {type: choice, values: ["garden", "balcony", "camping"]}
  food: {type: text, description: "what is cooked most"}
  brand: {type: text}
  people: {type: number, description: "usual number fed"}
  burners: {type: number}
  rotisserie: {type: boolean}
  add_cover: {type: boolean}
