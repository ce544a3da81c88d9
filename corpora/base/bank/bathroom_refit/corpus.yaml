description: "Bathroom renovation enquiry"
slots:
  bathing: {type: choice, description: "main fixture wanted", values: ["bath", "shower", "both", "wet room"]}
  look: {type: choice, values: ["traditional", "modern", "industrial", "rustic"]}
  tap_finish: {type: text, examples: ["chrome", "brass"]}
  wall_covering: {type: text}
  budget: {type: number}
  max_days: {type: number, description: "longest acceptable duration"}
  underfloor_heating: {type: boolean}
  only_toilet: {type: boolean, description: "it has the home's only toilet"}
