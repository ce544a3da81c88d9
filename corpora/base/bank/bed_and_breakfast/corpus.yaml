description: "Small bed and breakfast: pre-arrival details"
slots:
  guest: {type: text}
  bed: {type: choice, values: ["double", "twin", "single"]}
  breakfast: {type: choice, values: ["full cooked", "continental", "vegan", "none"]}
  arrival_time: {type: time}
  breakfast_time: {type: time}
  hot_drink: {type: text, description: "morning drink"}
  ground_floor: {type: boolean}
  nights: {type: number}
