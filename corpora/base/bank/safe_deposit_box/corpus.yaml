description: "Rent a safe deposit box at the bank"
slots:
  box_size: {type: choice, values: ["small", "medium", "large"]}
  contents: {type: text, description: "main thing to be stored", examples: ["deeds", "jewellery"]}
  declared_value: {type: number, description: "value of the contents"}
  term_years: {type: number, description: "rental length in years"}
  renter: {type: text, description: "primary renter"}
  deputy: {type: text, description: "second person allowed access"}
  branch: {type: text}
  insurance: {type: boolean, description: "add contents cover"}
  existing_customer: {type: boolean}
