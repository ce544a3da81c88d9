description: "Property solicitor fee quote"
slots:
  transaction: {type: choice, values: ["purchase", "sale", "remortgage", "transfer of equity"]}
  tenure: {type: choice, values: ["freehold", "leasehold"]}
  price: {type: number, description: "property price or value"}
  loan: {type: number, description: "mortgage amount"}
  lender: {type: text}
  estate_agent: {type: text}
  first_time_buyer: {type: boolean}
  target_completion: {type: date}
