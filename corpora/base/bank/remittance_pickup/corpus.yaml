description: "Send money to family overseas"
slots:
  sender: {type: text}
  recipient: {type: text}
  from_city: {type: text, description: "city the sender is in"}
  to_city: {type: text, description: "city where the money is received"}
  send_amount: {type: number, description: "amount in the sender's currency"}
  payout: {type: choice, description: "how it is received", values: ["cash pickup", "bank deposit", "mobile wallet", "home delivery"]}
  funding: {type: choice, description: "how the sender pays", values: ["debit card", "credit card", "cash", "bank transfer"]}
  express: {type: boolean, description: "pay extra for delivery in minutes"}
