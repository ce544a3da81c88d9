description: "Personal assistant logging a shared expense"
slots:
  what_for: {type: text, description: "what was bought"}
  paid_by: {type: text}
  owed_by: {type: text}
  total: {type: number}
  people: {type: number, description: "number of people sharing"}
  currency: {type: choice, values: ["USD", "EUR", "GBP", "JPY", "INR"]}
  category: {type: choice, values: ["food", "transport", "lodging", "entertainment", "utilities"]}
  spent_on: {type: date}
  settled: {type: boolean, description: "already paid back"}
