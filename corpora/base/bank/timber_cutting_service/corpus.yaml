description: "Cut-to-size boards at a DIY warehouse"
slots:
  board: {type: text, description: "sheet material or wood species", examples: ["plywood", "MDF"]}
  length_mm: {type: number}
  width_mm: {type: number}
  pieces: {type: number, description: "how many cut pieces"}
  thickness: {type: choice, description: "thin is under 10 mm, standard 10 to 19 mm, thick 20 mm or more", values: ["thin", "standard", "thick"]}
  edge: {type: choice, description: "edge treatment", values: ["raw", "sanded", "banded"]}
  keep_offcuts: {type: boolean, description: "customer takes the leftover wood"}
  pickup_date: {type: date}
