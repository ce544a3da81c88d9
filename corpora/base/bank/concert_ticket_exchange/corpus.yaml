description: "Exchange or transfer concert tickets already bought"
slots:
  artist: {type: text, description: "performer"}
  order_no: {type: text}
  action: {type: choice, description: "what the fan wants done", values: ["change date", "upgrade seats", "transfer to someone", "refund"]}
  buyer: {type: text, description: "original purchaser"}
  recipient: {type: text, description: "person who receives transferred tickets"}
  ticket_count: {type: number, description: "tickets affected"}
  section: {type: choice, description: "section wanted", values: ["standing", "lower tier", "upper tier", "box"]}
  insured: {type: boolean, description: "bought missed-event insurance with the order"}
