description: "Put a purchase on layaway"
slots:
  item: {type: text}
  down_payment: {type: number, description: "paid today"}
  installment: {type: number, description: "amount of each later payment"}
  schedule: {type: choice, values: ["weekly", "biweekly", "monthly"]}
  first_due: {type: date, description: "date of the first installment"}
  pickup_by: {type: date, description: "date the customer wants to take the item home"}
  autopay: {type: boolean}
  phone: {type: phone}
