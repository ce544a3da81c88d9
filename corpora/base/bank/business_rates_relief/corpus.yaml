description: "Council business rates relief enquiries"
slots:
  business: {type: text, description: "trading name"}
  premises_use: {type: text, description: "what the premises are used as", examples: ["bookshop", "gym"]}
  relief: {type: choice, values: ["small business", "charity", "empty property", "rural", "hardship"]}
  rateable_value: {type: number}
  annual_bill: {type: number}
  occupied_since: {type: date}
  other_premises: {type: boolean, description: "occupies any other property"}
  instalments: {type: choice, description: "number of payments a year", values: ["1", "10", "12"]}
