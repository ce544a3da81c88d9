description: "Find a replacement light bulb"
slots:
  fitting: {type: choice, description: "cap type", values: ["screw", "bayonet", "GU10", "G9"]}
  tone: {type: choice, description: "colour of the light", values: ["warm", "neutral", "daylight"]}
  watts: {type: number, description: "equivalent wattage"}
  pack_size: {type: number, description: "bulbs wanted"}
  room: {type: text, description: "where it will be used"}
  fixture: {type: text, description: "the light it goes in", examples: ["chandelier", "desk lamp"]}
  dimmable: {type: boolean}
