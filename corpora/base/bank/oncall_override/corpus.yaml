description: "On-call scheduling bot creating an override"
slots:
  replaced: {type: text, description: "person taken off call"}
  replacement: {type: text, description: "person put on call"}
  rota: {type: text, description: "name of the schedule"}
  tier: {type: choice, values: ["primary", "secondary", "manager"]}
  page_by: {type: choice, values: ["call", "sms", "push", "email"]}
  day: {type: date}
  from_time: {type: time}
  to_time: {type: time}
  swap_back: {type: boolean, description: "the shift will be repaid later"}
