description: "Inventory bot moving stock between depots"
slots:
  sku: {type: text}
  fromDepot: {type: text}
  toDepot: {type: text}
  cases: {type: number}
  priority: {type: choice, values: ["standard", "express", "same day"]}
  transferReason: {type: choice, values: ["stockout", "overstock", "promotion", "recall", "depot closure"]}
  shipDate: {type: date}
  partialOk: {type: boolean, description: "a partial shipment is acceptable"}
