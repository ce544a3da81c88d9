description: "Tow assistance for pleasure boats"
slots:
  trouble: {type: choice, values: ["out of fuel", "aground", "engine failure", "fouled prop", "flat battery"]}
  sea_state: {type: choice, values: ["calm", "choppy", "rough"]}
  position: {type: text, description: "nearest landmark"}
  tow_to: {type: text, description: "harbour to be taken to"}
  boat_name: {type: text}
  persons: {type: number, description: "people aboard"}
  length_ft: {type: number}
  anchored: {type: boolean}
