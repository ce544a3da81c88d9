description: "Report an abandoned vehicle to the city"
slots:
  vehicle_type: {type: choice, values: ["car", "van", "motorcycle", "truck", "caravan"]}
  make: {type: text, description: "manufacturer"}
  colour: {type: text}
  plate: {type: text, description: "registration"}
  street: {type: text, description: "where it is parked"}
  days_there: {type: number, description: "days it has not moved"}
  condition: {type: choice, values: ["intact", "flat tyres", "burnt out", "broken windows"]}
  blocking: {type: boolean, description: "obstructs traffic or access"}
