description: "Connected-car assistant scheduling charging and cabin climate"
slots:
  vehicle_name: {type: text, description: "nickname or model of the car"}
  charge_target: {type: number, description: "battery percent"}
  cabin_temp: {type: number}
  charge_start: {type: time}
  departure: {type: time}
  day: {type: date}
  seat_heat: {type: choice, values: ["off", "low", "high"]}
  charge_mode: {type: choice, values: ["cheapest", "fastest", "solar only"]}
  defrost: {type: boolean}
