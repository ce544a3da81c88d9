description: "Online skin clinic triage"
slots:
  concern: {type: choice, values: ["mole", "acne", "eczema", "wart", "hair loss", "scar"]}
  location: {type: text, description: "where on the body"}
  size_mm: {type: number}
  lesion_count: {type: number, description: "how many"}
  first_noticed: {type: date}
  appointment: {type: date}
  cream_used: {type: text, description: "treatment already used"}
  changing: {type: boolean, description: "it is changing or growing"}
  family_history: {type: boolean, description: "skin cancer in the family"}
