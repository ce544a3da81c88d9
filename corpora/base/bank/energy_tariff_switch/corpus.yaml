description: "Switch to a new home energy supplier"
slots:
  current_supplier: {type: text, description: "who supplies the home today"}
  postcode: {type: text}
  fuel: {type: choice, values: ["electricity", "gas", "dual fuel"]}
  tariff: {type: choice, description: "kind of tariff", values: ["fixed", "variable", "off-peak"]}
  pay_method: {type: choice, values: ["direct debit", "prepayment", "on receipt of bill"]}
  current_monthly: {type: number, description: "what they pay each month now"}
  target_monthly: {type: number, description: "most they will pay each month"}
  green_only: {type: boolean, description: "only renewable tariffs"}
  switch_date: {type: date}
