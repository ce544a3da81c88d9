description: "Bulk blank clothing for resellers"
slots:
  garment: {type: choice, values: ["t-shirt", "hoodie", "polo", "cap", "tank"]}
  fabric: {type: text}
  colour: {type: text}
  units: {type: number}
  gsm: {type: number, description: "fabric weight"}
  size_run: {type: choice, values: ["adult", "youth", "infant"]}
  tagless: {type: boolean, description: "supplied without maker's labels"}
  ship_city: {type: text}
