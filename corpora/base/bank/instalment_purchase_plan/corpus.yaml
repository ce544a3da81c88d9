description: "Buy now, pay later assistant"
slots:
  merchant: {type: text, description: "shop the purchase is from"}
  item: {type: text, description: "what is being bought", examples: ["sofa", "trainers"]}
  price: {type: number}
  down_payment: {type: number, description: "paid today"}
  plan: {type: choice, values: ["pay in 30 days", "4 instalments", "12 months", "24 months"]}
  reminders: {type: choice, description: "how to be reminded", values: ["push", "email", "sms", "none"]}
  first_payment: {type: date}
  autopay: {type: boolean}
