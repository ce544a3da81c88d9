description: "Pathology lab specimen drop-off"
slots:
  specimenType: {type: choice, description: "What the sample is", values: ["urine", "stool", "sputum", "swab", "saliva", "nail clippings"]}
  collectedOn: {type: date, description: "Day the sample was taken"}
  dropOffOn: {type: date, description: "Day it will be handed in"}
  patient: {type: text, description: "Whose sample it is"}
  orderingDoctor: {type: text, description: "Clinician who asked for the test"}
  containerCount: {type: number, description: "Number of containers"}
  refrigerated: {type: boolean, description: "Sample has been kept cold"}
  resultsBy: {type: choice, description: "How to receive results", values: ["portal", "phone", "mail"]}
