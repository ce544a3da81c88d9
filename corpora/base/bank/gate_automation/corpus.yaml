description: "Electric gate automation"
slots:
  gate_type: {type: choice, values: ["swing", "sliding", "barrier arm"]}
  opener: {type: choice, description: "how people open it", values: ["remote", "keypad", "phone app", "number plate camera"]}
  gate_material: {type: text}
  opening_width_m: {type: number}
  distance_to_power_m: {type: number}
  existing_gate: {type: boolean, description: "a gate is already hung"}
  battery_backup: {type: boolean}
  survey_time: {type: time}
