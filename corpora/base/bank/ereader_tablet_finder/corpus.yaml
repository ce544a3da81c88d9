description: "Tablet and e-reader shop"
slots:
  device: {type: choice, values: ["e-reader", "tablet", "drawing tablet"]}
  user: {type: choice, description: "who will use it", values: ["child", "student", "adult", "senior"]}
  brand: {type: text}
  case_colour: {type: text, description: "colour of the cover to add"}
  screen_in: {type: number}
  storage_gb: {type: number}
  stylus: {type: boolean}
  mobile_data: {type: boolean}
