description: "Overnight parking search for drivers"
slots:
  near: {type: text, description: "where to stop"}
  heading_to: {type: text, description: "next day's destination"}
  vehicle: {type: choice, values: ["camper", "caravan", "lorry", "car"]}
  needs: {type: choice, description: "most important facility", values: ["showers", "electric hookup", "waste disposal", "food", "security"]}
  length_m: {type: number, description: "vehicle length"}
  max_price: {type: number}
  arrival: {type: time}
  must_be_quiet: {type: boolean}
