description: "Touring motorcycle rental"
slots:
  bike_class: {type: choice, values: ["scooter", "naked", "tourer", "adventure"]}
  luggage: {type: choice, values: ["none", "top box", "panniers", "both"]}
  start_city: {type: text}
  end_city: {type: text}
  days: {type: number}
  helmets: {type: number}
  pillion: {type: boolean, description: "carrying a passenger"}
  cross_border: {type: boolean, description: "will leave the country"}
