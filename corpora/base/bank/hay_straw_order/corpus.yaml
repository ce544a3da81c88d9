description: "Forage and bedding deliveries"
slots:
  product: {type: choice, values: ["hay", "straw", "haylage", "silage", "shavings"]}
  bale_size: {type: choice, values: ["small", "round", "large square"]}
  bales: {type: number}
  price_per_bale: {type: number, description: "agreed price"}
  yard: {type: text, description: "delivery address or yard name"}
  delivery_date: {type: date}
  stacking: {type: boolean, description: "driver stacks it in the barn"}
  payment: {type: choice, values: ["cash", "card", "bank transfer", "account"]}
