description: "Ask the city for a street tree"
slots:
  address: {type: text}
  species: {type: text, description: "kind of tree", examples: ["oak", "maple"]}
  tree_count: {type: number}
  strip_width_ft: {type: number, description: "width of the planting strip"}
  size: {type: choice, description: "mature size", values: ["small", "medium", "large"]}
  season: {type: choice, values: ["spring", "fall"]}
  overhead_wires: {type: boolean}
  will_water: {type: boolean, description: "resident will water it"}
