description: "Council complaint about a neighbour's high hedge"
slots:
  complainant_address: {type: text}
  hedge_address: {type: text, description: "property where the hedge grows"}
  plant: {type: text, description: "kind of plant", examples: ["laurel", "conifer"]}
  height_m: {type: number}
  distance_m: {type: number, description: "distance from the complainant's window"}
  impact: {type: choice, values: ["loss of light", "blocks path", "root damage", "blocks view"]}
  neighbour_response: {type: choice, values: ["ignored", "refused", "promised", "not asked"]}
  mediation_tried: {type: boolean}
  site_visit: {type: date}
