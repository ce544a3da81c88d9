description: "Cancel or move a day tour bought on an activities marketplace"
slots:
  tour_title: {type: text, description: "name of the booked activity"}
  operator: {type: text, description: "company that runs it"}
  voucher_code: {type: text}
  booked_for: {type: date, description: "date on the voucher"}
  move_to: {type: date, description: "replacement date"}
  outcome: {type: choice, description: "what the customer wants", values: ["refund", "reschedule", "credit"]}
  fault: {type: choice, description: "why it is not going ahead", values: ["guide no-show", "weather", "sickness", "booked by mistake", "ship delayed"]}
  operator_contacted: {type: boolean, description: "customer has already contacted the operator"}
