description: "Dealer line for safety recall work"
slots:
  recall_item: {type: choice, values: ["airbag", "seat belt", "fuel pump", "software", "steering"]}
  vin: {type: text, description: "chassis number"}
  campaign_code: {type: text, description: "reference on the recall letter"}
  dealer: {type: text}
  transport: {type: choice, description: "how the customer gets around meanwhile", values: ["wait", "loaner", "shuttle", "own lift"]}
  warning_light: {type: boolean}
  letter_date: {type: date}
  appointment: {type: date}
