description: "Ward discharge coordinator"
slots:
  patient: {type: text}
  collected_by: {type: text, description: "who takes the patient from the ward"}
  going_to: {type: choice, description: "where the patient goes next", values: ["own home", "relative's home", "rehab unit", "care home"]}
  transport: {type: choice, values: ["private car", "taxi", "ambulance"]}
  admitted: {type: date}
  discharge_day: {type: date}
  pickup_time: {type: time}
  stair_count: {type: number, description: "steps at the destination"}
  has_keys: {type: boolean, description: "patient has the door keys"}
