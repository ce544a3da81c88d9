description: "Car finance settlement and end-of-agreement line"
slots:
  agreement_no: {type: text}
  intent: {type: choice, description: "what the customer will do", values: ["pay off", "part payment", "hand back", "refinance"]}
  pay_by: {type: choice, values: ["card", "transfer", "cheque"]}
  mileage: {type: number, description: "odometer now"}
  lump_sum: {type: number, description: "amount being paid"}
  settle_on: {type: date}
  dealer: {type: text, description: "dealership involved"}
  damage: {type: boolean, description: "the car has damage"}
