description: "Merchant sign-up for card payment terminals"
slots:
  trading_name: {type: text, description: "name customers see"}
  owner: {type: text, description: "proprietor's name"}
  sector: {type: choice, description: "line of business", values: ["food and drink", "retail", "beauty", "trades", "transport", "health"]}
  terminal: {type: choice, values: ["countertop", "portable", "phone app"]}
  monthly_turnover: {type: number, description: "card takings a month"}
  average_sale: {type: number, description: "typical transaction value"}
  next_day_payout: {type: boolean, description: "pays extra for next-day settlement"}
  contact_email: {type: email}
