description: "Vehicle wrapping and tinting"
slots:
  coverage: {type: choice, values: ["full wrap", "roof", "stripes", "logo only"]}
  finish: {type: choice, values: ["gloss", "matte", "satin", "chrome"]}
  tint: {type: choice, description: "window tint", values: ["none", "light", "medium", "limo"]}
  current_colour: {type: text}
  wrap_colour: {type: text}
  vehicle: {type: text}
  paint_damage: {type: boolean, description: "existing chips or peeling"}
  dropoff: {type: date}
