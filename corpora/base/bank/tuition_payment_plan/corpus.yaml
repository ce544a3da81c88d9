description: "University bursar: instalment plans"
slots:
  student: {type: text}
  payer: {type: text, description: "who will pay"}
  down_payment: {type: number, description: "amount paid up front"}
  instalment_count: {type: number}
  residency: {type: choice, description: "fee status", values: ["in-state", "out-of-state", "international"]}
  method: {type: choice, values: ["ACH", "credit card", "check", "wire"]}
  first_due: {type: date, description: "first instalment date"}
  final_due: {type: date, description: "last instalment date"}
  autopay: {type: boolean}
