description: "University research ethics office intake"
slots:
  project_title: {type: text, description: "short title of the study"}
  investigator: {type: text, description: "person running the study"}
  supervisor: {type: text, description: "academic supervisor"}
  method: {type: choice, description: "how data is gathered", values: ["survey", "interviews", "experiment", "observation", "existing data"]}
  population: {type: choice, description: "who takes part", values: ["adults", "children", "patients", "prisoners"]}
  sample_size: {type: number}
  fieldwork_start: {type: date}
  fieldwork_end: {type: date}
  anonymous: {type: boolean, description: "data cannot be linked to individuals"}
