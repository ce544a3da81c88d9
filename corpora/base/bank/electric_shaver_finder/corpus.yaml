description: "Grooming electricals advisor"
slots:
  head_type: {type: choice, values: ["foil", "rotary", "trimmer"]}
  body_area: {type: choice, values: ["face", "head", "legs", "body"]}
  brand: {type: text}
  min_runtime: {type: number, description: "minutes per charge"}
  budget: {type: number}
  wet_use: {type: boolean, description: "usable in the shower"}
  cleaning_dock: {type: boolean}
  delivery_day: {type: date}
