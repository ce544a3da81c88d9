description: "Fleet benefit bot for choosing a company car"
slots:
  make: {type: text, description: "manufacturer of the new car"}
  outgoing_car: {type: text, description: "car being handed back"}
  paint: {type: text}
  body: {type: choice, values: ["hatchback", "saloon", "estate", "suv", "pickup"]}
  fuel: {type: choice, values: ["petrol", "diesel", "hybrid", "electric"]}
  business_miles: {type: number, description: "per year"}
  private_miles: {type: number, description: "per year"}
  handover_date: {type: date}
  has_driveway: {type: boolean, description: "off-street parking at home"}
