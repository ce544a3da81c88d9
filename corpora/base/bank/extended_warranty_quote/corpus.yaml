description: "Quote for an extended protection plan"
slots:
  device_class: {type: choice, values: ["computer", "television", "phone", "kitchen appliance", "games console", "camera"]}
  item_price: {type: number, description: "what the item cost"}
  excess: {type: number, description: "amount the customer pays per claim"}
  term_years: {type: number, description: "length of cover"}
  bought_on: {type: date}
  cover_start: {type: date, description: "day the plan should begin"}
  accidental_damage: {type: boolean, description: "include drops and spills"}
  billing: {type: choice, values: ["monthly", "annual", "upfront"]}
