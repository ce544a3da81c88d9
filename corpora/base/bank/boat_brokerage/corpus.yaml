description: "Searching a broker's list of used boats"
slots:
  boat_type: {type: choice, values: ["sailing yacht", "motor cruiser", "fishing boat", "inflatable", "jet ski"]}
  hull_material: {type: text, description: "what the hull is made of", examples: ["steel", "fibreglass"]}
  min_length_ft: {type: number, description: "shortest acceptable length"}
  max_length_ft: {type: number, description: "longest acceptable length"}
  budget: {type: number}
  region: {type: text, description: "where the boat should be lying"}
  trailer_included: {type: boolean, description: "must come with a trailer"}
  condition: {type: choice, values: ["ready to use", "project"]}
