description: "Garden machinery showroom"
slots:
  power: {type: choice, values: ["petrol", "battery", "corded", "manual"]}
  style: {type: choice, values: ["walk-behind", "ride-on", "robot", "hover"]}
  terrain: {type: choice, values: ["flat", "sloped", "rough"]}
  lawn_sqm: {type: number}
  budget: {type: number}
  brand: {type: text, description: "make wanted"}
  old_brand: {type: text, description: "make of the mower being replaced"}
  stripes: {type: boolean, description: "rear roller for a striped finish"}
