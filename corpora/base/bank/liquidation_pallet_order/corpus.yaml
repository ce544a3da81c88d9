description: "Buy surplus stock pallets wholesale"
slots:
  category: {type: choice, values: ["electronics", "clothing", "toys", "homeware", "tools", "cosmetics"]}
  grade: {type: choice, values: ["new", "open box", "damaged"]}
  pallet_count: {type: number}
  price_per_pallet: {type: number, description: "most the buyer pays for each pallet"}
  source_retailer: {type: text, description: "chain the stock came from"}
  buyer_company: {type: text}
  manifest_required: {type: boolean, description: "needs an itemised list"}
  has_forklift: {type: boolean}
