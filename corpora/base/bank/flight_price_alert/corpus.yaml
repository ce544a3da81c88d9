description: "Set up a fare alert"
slots:
  fromAirport: {type: text}
  toAirport: {type: text}
  earliestDate: {type: date}
  latestDate: {type: date}
  targetPrice: {type: number, description: "alert when the fare is below this"}
  maxStops: {type: choice, values: ["0", "1", "2+"]}
  frequency: {type: choice, description: "how often to notify", values: ["instantly", "daily", "weekly"]}
  budgetAirlines: {type: boolean, description: "include low-cost carriers"}
  email: {type: email}
