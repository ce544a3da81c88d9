description: "Reserve duty-free shopping before a flight"
slots:
  category: {type: choice, values: ["spirits", "fragrance", "confectionery", "cosmetics", "electronics"]}
  brand: {type: text}
  departure_airport: {type: text}
  destination: {type: text}
  outbound_date: {type: date}
  inbound_date: {type: date, description: "day of the flight home"}
  collect_on_arrival: {type: boolean, description: "pick up when coming home rather than when leaving"}
  units: {type: number}
