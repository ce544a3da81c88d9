description: "Water heater replacement"
slots:
  current_fuel: {type: choice, description: "what the old heater uses", values: ["gas", "electric", "oil", "propane"]}
  new_type: {type: choice, values: ["tank", "tankless", "heat pump", "solar"]}
  location: {type: text, description: "where the heater sits", examples: ["garage", "closet"]}
  occupants: {type: number}
  bathrooms: {type: number}
  leaking: {type: boolean}
  financing: {type: boolean, description: "wants a payment plan"}
  install_date: {type: date}
