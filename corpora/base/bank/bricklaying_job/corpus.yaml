description: "Bricklayer and stonemason enquiries"
slots:
  structure: {type: text, description: "what is to be built or mended", examples: ["wall", "steps"]}
  material: {type: text, examples: ["sandstone", "brick"]}
  job_kind: {type: choice, values: ["new build", "repair", "repointing", "demolition"]}
  length_m: {type: number}
  height_m: {type: number}
  customer_supplies: {type: boolean, description: "customer provides the materials"}
  village: {type: text, description: "where the job is"}
  start_date: {type: date}
