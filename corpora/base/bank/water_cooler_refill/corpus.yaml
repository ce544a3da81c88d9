description: "Bottled water supplier reorders"
slots:
  company: {type: text}
  site_contact: {type: text, description: "person who will sign for the delivery"}
  full_bottles: {type: number, description: "bottles to deliver"}
  empties: {type: number, description: "empty bottles to collect"}
  water: {type: choice, values: ["spring", "distilled", "sparkling"]}
  recurrence: {type: choice, values: ["one-off", "weekly", "monthly"]}
  add_cups: {type: boolean}
  delivery_day: {type: date}
