description: "Drain unblocking service"
slots:
  fixture: {type: choice, description: "what is blocked", values: ["toilet", "kitchen sink", "shower", "outside drain", "washing machine"]}
  flow: {type: choice, description: "how bad it is", values: ["slow", "fully blocked", "overflowing"]}
  street_address: {type: text}
  tried_chemicals: {type: boolean, description: "drain cleaner has been poured in"}
  is_owner: {type: boolean, description: "caller owns the property"}
  started_on: {type: date, description: "when the problem began"}
  appointment_day: {type: date}
