description: "Bottled water round for workplaces"
slots:
  full_bottles: {type: number, description: "bottles to deliver"}
  empties: {type: number, description: "bottles to collect"}
  bottle_size: {type: choice, values: ["11 litre", "19 litre"]}
  schedule: {type: choice, values: ["once", "weekly", "fortnightly", "monthly"]}
  company: {type: text}
  drop_spot: {type: text, description: "where in the building to leave them"}
  cups: {type: boolean, description: "add a sleeve of cups"}
  next_delivery: {type: date}
