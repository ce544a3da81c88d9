description: "Comparison assistant for credit cards"
slots:
  goal: {type: choice, description: "main use of the card", values: ["balance transfer", "cashback", "air miles", "build credit", "large purchase"]}
  network: {type: choice, description: "card network", values: ["Visa", "Mastercard", "Amex"]}
  annual_income: {type: number, description: "yearly income before tax"}
  max_annual_fee: {type: number, description: "highest yearly fee accepted"}
  occupation: {type: text, description: "job title", examples: ["nurse", "driver"]}
  homeowner: {type: boolean}
  uses_abroad: {type: boolean, description: "will spend overseas with it"}
