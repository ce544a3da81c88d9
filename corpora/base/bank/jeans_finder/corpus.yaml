description: "Denim store assistant"
slots:
  waist: {type: number, description: "waist in inches"}
  inseam: {type: number, description: "inside leg in inches"}
  fit: {type: choice, description: "leg shape", values: ["skinny", "straight", "bootcut", "wide", "tapered"]}
  wash: {type: choice, description: "colour of the denim", values: ["light blue", "dark blue", "black", "grey", "white"]}
  brand: {type: text, examples: ["Levi's", "Wrangler"]}
  stretch: {type: boolean, description: "fabric contains elastane"}
  distressed: {type: boolean, description: "rips and worn patches"}
