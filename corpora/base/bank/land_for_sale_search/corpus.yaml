description: "Rural land sales search"
slots:
  land_type: {type: choice, values: ["arable", "pasture", "woodland", "building plot", "orchard"]}
  county: {type: text, description: "where to search"}
  min_acres: {type: number}
  max_acres: {type: number}
  max_price: {type: number}
  road_access: {type: boolean, description: "must have road frontage"}
  sale_method: {type: choice, values: ["auction", "private treaty", "tender"]}
  feature: {type: text, description: "one wanted feature", examples: ["stream", "barn"]}
