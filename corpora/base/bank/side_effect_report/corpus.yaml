description: "Reporting a suspected medicine side effect to a pharmacist"
slots:
  suspect_drug: {type: text, description: "medicine thought to cause the reaction"}
  other_drug: {type: text, description: "another medicine also being taken"}
  reaction: {type: choice, values: ["rash", "nausea", "dizziness", "drowsiness", "headache", "insomnia", "swelling", "cough"]}
  dose_mg: {type: number, description: "dose of the suspect medicine"}
  doses_per_day: {type: number}
  drug_started: {type: date, description: "when the medicine was started"}
  reaction_started: {type: date, description: "when the reaction began"}
  still_taking: {type: boolean}
  reporter: {type: choice, description: "who is reporting", values: ["patient", "relative", "clinician"]}
