description: "Home swimming pool service"
slots:
  issue: {type: choice, values: ["algae", "cloudy", "leak", "pump", "heater", "closing for winter"]}
  pool_kind: {type: choice, values: ["in-ground", "above-ground", "indoor"]}
  frequency: {type: choice, description: "how often to visit", values: ["one-off", "weekly", "fortnightly", "monthly"]}
  surface: {type: text, description: "lining material"}
  gallons: {type: number}
  saltwater: {type: boolean}
  gate_code: {type: text}
  first_visit: {type: date}
