description: "Community toy library reservations"
slots:
  toy: {type: text, description: "toy to borrow", examples: ["train set", "scooter"]}
  returning_toy: {type: text, description: "toy being brought back"}
  category: {type: choice, description: "shelf to pick from", values: ["puzzles", "outdoor", "pretend play", "construction", "musical", "sensory"]}
  age_band: {type: choice, values: ["0-1", "2-3", "4-5", "6+"]}
  loan_weeks: {type: number}
  pickup: {type: date}
  card_number: {type: text, description: "membership card"}
  batteries_ok: {type: boolean, description: "battery toys are acceptable"}
