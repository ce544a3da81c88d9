description: "Haircare recommendations"
slots:
  hair_texture: {type: choice, values: ["straight", "wavy", "curly", "coily"]}
  problem: {type: choice, values: ["dandruff", "thinning", "frizz", "grease", "split ends"]}
  scent: {type: text, description: "fragrance wanted"}
  avoid: {type: text, description: "ingredient to avoid"}
  washes_per_week: {type: number}
  bottle_ml: {type: number}
  colour_treated: {type: boolean, description: "hair is dyed"}
  add_conditioner: {type: boolean}
