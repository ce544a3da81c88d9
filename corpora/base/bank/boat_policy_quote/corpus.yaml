description: "Marine insurance quote"
slots:
  craft: {type: choice, values: ["sailing yacht", "motor cruiser", "dinghy", "jet ski", "canal boat"]}
  boat_name: {type: text}
  mooring: {type: text, description: "marina or harbour where it is kept"}
  hull: {type: text, description: "hull material"}
  length_ft: {type: number}
  value: {type: number}
  waters: {type: choice, description: "cruising area", values: ["inland", "coastal", "offshore"]}
  liveaboard: {type: boolean, description: "someone lives on it"}
