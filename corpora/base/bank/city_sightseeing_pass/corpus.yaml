description: "Tourist city pass covering attractions"
slots:
  city: {type: text}
  validity: {type: choice, values: ["24 hours", "48 hours", "72 hours", "1 week"]}
  adult_passes: {type: number}
  child_passes: {type: number}
  first_use: {type: date, description: "activation day"}
  with_transit: {type: boolean, description: "includes public transport"}
  delivery: {type: choice, values: ["app", "post", "collect"]}
  must_see: {type: text, description: "attraction that has to be included"}
