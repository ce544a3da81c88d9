description: "Claim for a cash machine error"
slots:
  fault: {type: choice, values: ["no cash", "short cash", "card retained", "deposit not credited", "damaged notes"]}
  requested: {type: number, description: "amount keyed in"}
  received: {type: number, description: "amount that came out"}
  atm_owner: {type: text, description: "bank or company that runs the machine"}
  atm_location: {type: text}
  when_date: {type: date}
  when_time: {type: time}
  has_slip: {type: boolean, description: "printed receipt"}
