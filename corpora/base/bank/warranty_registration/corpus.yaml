description: "Register a product's manufacturer warranty"
slots:
  productCategory: {type: choice, description: "kind of product", values: ["laundry", "refrigeration", "cooking", "floor care", "audio", "personal care"]}
  manufacturer: {type: text, description: "who made it"}
  retailer: {type: text, description: "shop that sold it"}
  purchaseDate: {type: date, description: "when it was bought"}
  deliveryDate: {type: date, description: "when it arrived"}
  serialNumber: {type: text}
  hasReceipt: {type: boolean, description: "customer holds proof of purchase"}
  commercialUse: {type: boolean, description: "used in a business"}
