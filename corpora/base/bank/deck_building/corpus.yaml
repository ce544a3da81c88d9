description: "Garden deck design and build"
slots:
  boards: {type: text, description: "decking material"}
  railing: {type: text, description: "balustrade material"}
  elevation: {type: choice, values: ["ground level", "raised", "rooftop"]}
  main_use: {type: choice, values: ["dining", "hot tub", "play", "sunbathing"]}
  length_ft: {type: number}
  depth_ft: {type: number}
  lighting: {type: boolean}
  permit_obtained: {type: boolean}
