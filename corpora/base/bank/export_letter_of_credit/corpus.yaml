description: "Trade finance desk: letters of credit"
slots:
  buyer: {type: text, description: "importing company"}
  seller: {type: text, description: "exporting company"}
  goods: {type: text}
  load_port: {type: text}
  discharge_port: {type: text}
  amount: {type: number}
  currency: {type: choice, values: ["USD", "EUR", "GBP", "CNY"]}
  tenor: {type: choice, description: "when payment is due", values: ["sight", "30 days", "60 days", "90 days"]}
  partial_shipments: {type: boolean}
