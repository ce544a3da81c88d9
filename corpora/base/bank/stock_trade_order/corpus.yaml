description: "Brokerage dealing desk"
slots:
  side: {type: choice, values: ["buy", "sell"]}
  security: {type: text, description: "company or fund to trade"}
  quantity: {type: number, description: "number of shares"}
  limit_price: {type: number, description: "price per share"}
  account: {type: choice, values: ["taxable", "retirement", "child"]}
  validity: {type: choice, description: "how long the order stays open", values: ["day", "until cancelled"]}
  reinvest_dividends: {type: boolean}
