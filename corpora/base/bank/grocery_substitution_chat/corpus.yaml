description: "A personal shopper messages about an out-of-stock grocery item"
slots:
  missing_item: {type: text, description: "item that is unavailable"}
  replacement: {type: text, description: "item the customer wants instead"}
  replacement_qty: {type: number}
  max_extra: {type: number, description: "most extra money the customer will pay"}
  range: {type: choice, values: ["value", "own brand", "premium"]}
  storage: {type: choice, values: ["fresh", "frozen", "tinned"]}
  remember: {type: boolean, description: "use this replacement on future orders"}
  phone: {type: phone}
