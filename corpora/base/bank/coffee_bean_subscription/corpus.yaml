description: "Coffee roaster's recurring orders"
slots:
  roast: {type: choice, values: ["light", "medium", "dark"]}
  grind: {type: choice, values: ["whole bean", "fine", "filter", "coarse"]}
  bags: {type: number, description: "bags per shipment"}
  interval_weeks: {type: number, description: "weeks between shipments"}
  country: {type: text, description: "where the coffee is grown"}
  decaf: {type: boolean}
  first_shipment: {type: date}
  pause_from: {type: date, description: "date from which deliveries are suspended"}
