description: "Handbag department assistant"
slots:
  shape: {type: choice, values: ["tote", "clutch", "crossbody", "backpack"]}
  material: {type: text}
  colour: {type: text}
  designer: {type: text}
  hardware: {type: choice, description: "metal fittings", values: ["gold", "silver", "black"]}
  price_from: {type: number}
  price_to: {type: number}
  fits_laptop: {type: boolean}
  preowned_ok: {type: boolean}
