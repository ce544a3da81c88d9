description: "Assistant adding one item to a shared shopping list"
slots:
  product: {type: text}
  brand: {type: text}
  store: {type: text, description: "shop to buy from"}
  amount: {type: number}
  unit: {type: choice, values: ["pieces", "kg", "litres", "packs", "cans", "bottles"]}
  aisle: {type: choice, description: "section of the list", values: ["produce", "dairy", "frozen", "household", "drinks", "toiletries"]}
  need_by: {type: date}
  substitute_ok: {type: boolean, description: "another brand is acceptable"}
