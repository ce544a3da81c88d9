description: "Add a valuable item to a contents policy"
slots:
  item: {type: text, examples: ["ring", "painting"]}
  category: {type: choice, values: ["jewellery", "art", "musical instrument", "sports equipment", "electronics"]}
  maker: {type: text, description: "brand or artist"}
  paid: {type: number, description: "purchase price"}
  valuation: {type: number, description: "current appraised value"}
  storage: {type: choice, description: "where it is normally kept", values: ["safe", "worn", "on display", "outbuilding"]}
  away_cover: {type: boolean, description: "cover outside the home"}
  cover_from: {type: date}
