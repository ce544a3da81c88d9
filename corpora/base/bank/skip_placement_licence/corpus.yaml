description: "Council licence to put an item on the public highway during building work"
slots:
  structure: {type: choice, description: "what will stand on the highway", values: ["skip", "crane", "hoarding", "site cabin", "building materials"]}
  position: {type: choice, description: "where it will stand", values: ["road", "pavement", "grass verge", "parking bay"]}
  site_address: {type: text, description: "address of the works"}
  contractor: {type: text, description: "firm that supplies it"}
  applicant: {type: text, description: "person applying"}
  from_date: {type: date, description: "first day of the licence"}
  to_date: {type: date, description: "last day of the licence"}
  lit_at_night: {type: boolean, description: "warning lamps will be fitted"}
  length_m: {type: number, description: "length in metres"}
