description: "Touring circus box office"
slots:
  town: {type: text, description: "tour stop"}
  show_day: {type: date}
  show_time: {type: time}
  seating: {type: choice, values: ["ringside", "tiered", "bench"]}
  performance: {type: choice, values: ["regular", "relaxed", "signed", "adults only"]}
  full_price: {type: number, description: "full-price tickets"}
  concessions: {type: number, description: "reduced tickets"}
  programme: {type: boolean, description: "buys a souvenir programme"}
