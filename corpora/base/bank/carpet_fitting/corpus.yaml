description: "Flooring supply and fitting"
slots:
  new_floor: {type: text, description: "covering to be laid", examples: ["carpet", "laminate"]}
  existing_floor: {type: text, description: "covering that is down now"}
  room: {type: choice, values: ["bedroom", "living room", "stairs", "kitchen", "bathroom", "hallway"]}
  shade: {type: choice, values: ["light", "medium", "dark"]}
  length_m: {type: number, description: "room length in metres"}
  width_m: {type: number, description: "room width in metres"}
  move_furniture: {type: boolean, description: "fitters shift the furniture"}
  fitting_date: {type: date}
