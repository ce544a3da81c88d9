description: "Revenue office line for chasing an income tax refund"
slots:
  tax_year: {type: number}
  expected_refund: {type: number, description: "amount claimed"}
  received_amount: {type: number, description: "amount that has arrived so far"}
  filing_status: {type: choice, values: ["single", "married joint", "married separate", "head of household"]}
  filed_via: {type: choice, values: ["online", "paper", "accountant"]}
  filed_on: {type: date}
  got_letter: {type: boolean, description: "has had a letter from the office"}
  callback: {type: phone}
