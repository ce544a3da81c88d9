description: "Architecture practice qualifying a domestic project"
slots:
  project: {type: choice, values: ["extension", "loft conversion", "new build", "basement", "garage conversion"]}
  house_type: {type: choice, values: ["detached", "semi-detached", "terraced", "bungalow", "flat"]}
  site_address: {type: text}
  cladding: {type: text, description: "preferred external material"}
  build_budget: {type: number}
  area_sqm: {type: number, description: "new floor area"}
  meeting_date: {type: date}
  build_start: {type: date}
  listed: {type: boolean, description: "the building is heritage listed"}
