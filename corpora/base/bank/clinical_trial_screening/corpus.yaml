description: "Pre-screening volunteers for clinical studies"
slots:
  condition: {type: text, description: "diagnosis the study should be about", examples: ["asthma", "psoriasis"]}
  current_drug: {type: text, description: "medicine taken for it now"}
  age: {type: number}
  max_travel_miles: {type: number, description: "furthest the volunteer will travel"}
  diagnosed: {type: date, description: "when the diagnosis was made"}
  available_from: {type: date, description: "when the volunteer can start"}
  study_format: {type: choice, values: ["remote", "day visits", "overnight stay"]}
  tobacco: {type: choice, description: "smoking history", values: ["never", "former", "current"]}
  placebo_ok: {type: boolean, description: "accepts the chance of a placebo"}
