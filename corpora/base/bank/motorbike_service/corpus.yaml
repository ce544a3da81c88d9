description: "Motorcycle workshop bookings"
slots:
  bike_type: {type: choice, description: "style of machine", values: ["scooter", "sports", "cruiser", "adventure", "dirt"]}
  job: {type: choice, description: "work requested", values: ["oil change", "chain", "brakes", "tyres", "electrics", "suspension"]}
  registration: {type: text, description: "number plate"}
  mileage: {type: number, description: "odometer reading"}
  drop_off: {type: time, description: "when the bike is left"}
  pick_up: {type: time, description: "when it is collected"}
  loan_bike: {type: boolean, description: "wants a courtesy bike"}
  day: {type: date}
