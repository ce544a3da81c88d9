description: "Moving a prescription between pharmacies"
slots:
  medication: {type: text, description: "drug being transferred", examples: ["metformin", "Lipitor"]}
  from_pharmacy: {type: text, description: "pharmacy that holds the prescription now"}
  to_pharmacy: {type: text, description: "pharmacy that should fill it from now on"}
  form: {type: choice, description: "dosage form", values: ["tablet", "liquid", "inhaler", "injection", "cream", "patch", "drops"]}
  refills_left: {type: number, description: "refills remaining"}
  days_supply_left: {type: number, description: "days of medicine the patient still has"}
  generic_ok: {type: boolean, description: "a generic substitute is acceptable"}
  handover: {type: choice, values: ["counter", "drive-through", "delivery"]}
  callback: {type: phone}
