description: "Payment app assistant for requesting money from a friend"
slots:
  payer: {type: text, description: "who is being asked to pay"}
  memo: {type: text, description: "what it is for", examples: ["pizza", "rent"]}
  total_bill: {type: number, description: "the whole bill"}
  request_amount: {type: number, description: "share being requested"}
  currency: {type: choice, values: ["USD", "GBP", "EUR", "JPY", "INR"]}
  due: {type: date}
  visibility: {type: choice, description: "who can see it in the feed", values: ["public", "friends", "private"]}
  auto_remind: {type: boolean}
