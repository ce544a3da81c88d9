description: "Park and ride trip planner"
slots:
  coming_from: {type: text, description: "town the driver starts in"}
  going_to: {type: text, description: "stop or landmark in the city"}
  arrive_by: {type: time, description: "must be in the city by"}
  return_at: {type: time, description: "leaves the city at"}
  vehicle: {type: choice, values: ["car", "van", "motorcycle", "motorhome"]}
  ticket: {type: choice, values: ["single", "day return", "group", "weekly"]}
  needs_charger: {type: boolean, description: "needs an EV charging bay"}
  blue_badge: {type: boolean, description: "holds a disabled parking permit"}
