description: "Outdoor footwear advice"
slots:
  size: {type: number, description: "shoe size"}
  budget: {type: number}
  width: {type: choice, values: ["narrow", "regular", "wide"]}
  cut: {type: choice, description: "height of the boot", values: ["low", "mid", "high"]}
  terrain: {type: choice, values: ["paths", "mountains", "snow", "desert"]}
  upper: {type: text, description: "material of the upper"}
  brand: {type: text}
  waterproof: {type: boolean}
