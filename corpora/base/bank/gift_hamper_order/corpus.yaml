description: "Send a food hamper"
slots:
  sender: {type: text, description: "name on the gift card"}
  recipient: {type: text}
  city: {type: text, description: "delivery town"}
  occasion: {type: choice, values: ["christmas", "birthday", "thank you", "sympathy", "get well", "congratulations"]}
  container: {type: choice, values: ["wicker", "crate", "cardboard"]}
  with_alcohol: {type: boolean}
  spend: {type: number}
  arrival_date: {type: date}
