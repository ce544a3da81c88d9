description: "Road trip itinerary assistant"
slots:
  origin: {type: text}
  destination: {type: text}
  via: {type: text, description: "place to stop on the way"}
  route_style: {type: choice, values: ["fastest", "scenic", "cheapest"]}
  sleep: {type: choice, description: "overnight stops", values: ["motel", "camping", "b&b", "none"]}
  hours_per_day: {type: number, description: "driving limit"}
  trip_days: {type: number}
  avoid_tolls: {type: boolean}
