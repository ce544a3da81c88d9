description: "Report a discrepancy in a wholesale delivery"
slots:
  invoice: {type: text, description: "invoice number"}
  line_item: {type: text, description: "product affected"}
  ordered: {type: number, description: "cases ordered"}
  received: {type: number, description: "cases received"}
  problem: {type: choice, values: ["short", "excess", "crushed", "expired", "too warm"]}
  remedy: {type: choice, values: ["credit note", "redelivery", "collection"]}
  driver_informed: {type: boolean}
  delivered_on: {type: date}
