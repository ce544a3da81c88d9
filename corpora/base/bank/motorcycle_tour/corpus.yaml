description: "Guided motorcycle touring holidays"
slots:
  region: {type: text, description: "area to tour"}
  bike_brand: {type: text, description: "make to rent"}
  bike_style: {type: choice, values: ["adventure", "cruiser", "sport", "scooter"]}
  years_riding: {type: choice, values: ["under 2", "2-5", "6+"]}
  tour_days: {type: number}
  daily_miles: {type: number, description: "most miles per day"}
  pillion: {type: boolean, description: "carrying a passenger"}
  depart: {type: date}
