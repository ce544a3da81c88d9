description: "Renting a garage or parking space by the month"
slots:
  space_type: {type: choice, values: ["lock-up", "driveway", "underground", "open lot"]}
  vehicle: {type: choice, values: ["car", "van", "motorbike", "caravan"]}
  access: {type: choice, description: "when it is needed", values: ["weekdays", "weekends", "nights", "24/7"]}
  near: {type: text, description: "landmark or street to be close to"}
  max_monthly: {type: number}
  max_walk_min: {type: number}
  charger: {type: boolean, description: "needs EV charging"}
  start: {type: date}
