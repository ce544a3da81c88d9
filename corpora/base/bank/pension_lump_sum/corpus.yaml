description: "Take money from a pension pot"
slots:
  withdrawal: {type: choice, values: ["tax-free cash", "one-off taxable", "regular income", "whole pot"]}
  amount: {type: number, description: "sum to take"}
  other_income: {type: number, description: "other yearly income"}
  purpose: {type: text, description: "what the money is for", examples: ["kitchen", "holiday"]}
  pay_on: {type: date}
  plan_number: {type: text}
  guidance: {type: choice, description: "free guidance appointment", values: ["attended", "book one", "declined"]}
  still_contributing: {type: boolean}
