description: "Motor circuit driving experiences"
slots:
  car: {type: text, description: "car to drive"}
  circuit: {type: text}
  laps: {type: number, description: "laps driven"}
  passenger_laps: {type: number, description: "hot laps beside a professional"}
  gearbox: {type: choice, values: ["manual", "automatic"]}
  licence_years: {type: choice, values: ["none", "under 1", "1-3", "4+"]}
  damage_waiver: {type: boolean}
  date: {type: date}
