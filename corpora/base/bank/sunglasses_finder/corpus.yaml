description: "Sunglasses store"
slots:
  frame_colour: {type: text}
  lens_colour: {type: text}
  shape: {type: choice, values: ["aviator", "round", "square", "cat-eye", "wraparound"]}
  purpose: {type: choice, values: ["driving", "sport", "fishing", "fashion"]}
  polarised: {type: boolean}
  prescription: {type: boolean, description: "needs corrective lenses"}
  max_price: {type: number}
