description: "Ask a retailer to match a competitor's price"
slots:
  product: {type: text}
  competitor: {type: text, description: "shop with the lower price"}
  our_price: {type: number, description: "price at this retailer"}
  competitor_price: {type: number, description: "price at the other shop"}
  evidence: {type: choice, description: "proof of the lower price", values: ["link", "screenshot", "printed ad", "shelf photo"]}
  already_purchased: {type: boolean, description: "customer has bought the item here"}
  competitor_in_stock: {type: boolean}
  seen_on: {type: date, description: "day the lower price was seen"}
