description: "Outerwear shop assistant"
slots:
  coat_style: {type: choice, values: ["parka", "puffer", "trench", "peacoat", "fleece"]}
  size: {type: choice, values: ["XS", "S", "M", "L", "XL", "XXL"]}
  colour: {type: text}
  fabric: {type: text, description: "material", examples: ["wool", "down"]}
  hood: {type: boolean}
  waterproof: {type: boolean}
  budget: {type: number, description: "upper limit"}
