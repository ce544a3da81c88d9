description: "Make-up foundation matching"
slots:
  depth: {type: choice, description: "skin depth", values: ["fair", "light", "tan", "deep"]}
  undertone: {type: choice, values: ["cool", "warm", "neutral"]}
  coverage: {type: choice, values: ["sheer", "medium", "full"]}
  currentBrand: {type: text, description: "brand worn now"}
  requestedBrand: {type: text, description: "brand the shopper wants to try"}
  formula: {type: text, description: "texture", examples: ["liquid", "powder"]}
  crueltyFree: {type: boolean, description: "must not be tested on animals"}
  sendSample: {type: boolean}
