description: "Wallpaper shop"
slots:
  motif: {type: text, description: "what the pattern shows", examples: ["ferns", "stripes"]}
  background: {type: text, description: "ground colour"}
  room: {type: choice, values: ["bedroom", "living room", "kitchen", "bathroom", "hallway", "nursery"]}
  application: {type: choice, values: ["paste the wall", "paste the paper", "peel and stick"]}
  wall_width_m: {type: number}
  wall_height_m: {type: number}
  washable: {type: boolean}
  sample_first: {type: boolean}
