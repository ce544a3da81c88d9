description: "Find gardens and historic houses to visit"
slots:
  county: {type: text}
  place_type: {type: choice, values: ["castle", "stately home", "botanic garden", "abbey", "windmill"]}
  period: {type: choice, values: ["medieval", "tudor", "georgian", "victorian", "modern"]}
  plant: {type: text, description: "flower or tree the visitor hopes to see"}
  tearoom: {type: boolean, description: "must have a cafe"}
  member: {type: boolean, description: "belongs to the heritage trust"}
  visit_date: {type: date}
  pick: {type: text, description: "property chosen"}
