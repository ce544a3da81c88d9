description: "Spirits merchant whisky advice"
slots:
  region: {type: text, description: "where it is made", examples: ["Islay", "Kentucky"]}
  distillery: {type: text}
  profile: {type: choice, description: "flavour", values: ["smoky", "sweet", "fruity", "spicy"]}
  min_age: {type: number, description: "minimum age statement in years"}
  max_price: {type: number}
  bottle: {type: choice, values: ["miniature", "half", "standard", "magnum"]}
  engraved: {type: boolean, description: "engrave the bottle"}
  arrive_by: {type: date}
