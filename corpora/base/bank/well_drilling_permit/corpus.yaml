description: "County permit to drill a water well"
slots:
  parcel_id: {type: text}
  driller: {type: text, description: "licensed drilling firm"}
  landowner: {type: text}
  well_use: {type: choice, values: ["domestic", "irrigation", "livestock", "geothermal", "monitoring"]}
  work: {type: choice, values: ["new", "deepen", "seal"]}
  depth_ft: {type: number}
  septic_distance_ft: {type: number, description: "distance to the nearest septic system"}
  start_date: {type: date}
  in_floodplain: {type: boolean}
