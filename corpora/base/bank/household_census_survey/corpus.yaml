description: "Household energy survey interviewer"
slots:
  tenure: {type: choice, values: ["own outright", "mortgage", "private rent", "social rent"]}
  heating: {type: choice, values: ["gas", "electric", "oil", "wood", "heat pump"]}
  adults: {type: number}
  children: {type: number}
  supplier: {type: text, description: "current energy supplier"}
  town: {type: text}
  moved_in: {type: date}
  has_smart_meter: {type: boolean}
