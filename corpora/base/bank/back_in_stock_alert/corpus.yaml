description: "Sign up for restock notifications"
slots:
  product: {type: text}
  variant: {type: text, description: "colour, flavour or finish"}
  channel: {type: choice, description: "how to notify", values: ["email", "sms", "push"]}
  email: {type: email}
  mobile: {type: phone}
  quantity: {type: number}
  auto_buy: {type: boolean, description: "place the order as soon as stock arrives"}
  expires: {type: date, description: "stop watching after this day"}
