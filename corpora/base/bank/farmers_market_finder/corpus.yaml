description: "Find street markets while visiting a town"
slots:
  town: {type: text}
  market_kind: {type: choice, values: ["farmers", "flea", "craft", "night", "christmas", "fish"]}
  looking_for: {type: text, description: "item the user hopes to buy", examples: ["honey", "vinyl"]}
  day: {type: date}
  covered: {type: boolean, description: "must be under cover"}
  travel_mode: {type: choice, description: "how the user gets there", values: ["walk", "bike", "bus", "car"]}
  radius_miles: {type: number}
  spend_limit: {type: number, description: "most the user will spend"}
