description: "Allergy clinic testing"
slots:
  suspected: {type: text, description: "suspected allergen", examples: ["shellfish", "pollen"]}
  known_allergy: {type: text, description: "allergy already confirmed"}
  test: {type: choice, values: ["skin prick", "blood test", "patch test", "food challenge"]}
  worst_reaction: {type: choice, values: ["sneezing", "hives", "vomiting", "wheezing", "anaphylaxis"]}
  last_reaction: {type: date}
  test_date: {type: date}
  on_antihistamines: {type: boolean, description: "currently takes antihistamines"}
  patient: {type: text}
