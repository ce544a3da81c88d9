description: "Swim shop assistant"
slots:
  garment: {type: choice, values: ["one-piece", "bikini", "trunks", "briefs", "rash vest"]}
  use: {type: choice, values: ["training", "beach", "surfing", "lessons"]}
  size: {type: text, description: "size label"}
  print: {type: text, description: "colour or pattern"}
  uv_protection: {type: boolean}
  chlorine_resistant: {type: boolean}
  max_price: {type: number}
  needed_by: {type: date}
