description: "TV mounting service"
slots:
  screenInches: {type: number, description: "diagonal size"}
  tvCount: {type: number, description: "how many sets"}
  wallType: {type: choice, values: ["drywall", "brick", "concrete", "tile", "wood"]}
  bracket: {type: choice, values: ["fixed", "tilting", "full motion", "ceiling"]}
  hasBracket: {type: boolean, description: "customer already owns the mount"}
  hideCables: {type: boolean}
  zip: {type: text}
  startTime: {type: time}
