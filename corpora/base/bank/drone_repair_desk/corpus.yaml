description: "Camera drone repair desk"
slots:
  damage: {type: choice, values: ["arm", "gimbal", "motor", "GPS", "controller"]}
  incident: {type: choice, description: "how it happened", values: ["collision", "water", "fell from sky", "no incident"]}
  model: {type: text}
  hit_object: {type: text, description: "what it struck"}
  altitude_m: {type: number, description: "height at the time"}
  flight_hours: {type: number, description: "total logged"}
  care_plan: {type: boolean, description: "has the maker's accident cover"}
  incident_date: {type: date}
