description: "Reordering contact lenses from an optician"
slots:
  brand: {type: text, description: "lens brand", examples: ["Acuvue Oasys", "Biofinity"]}
  replacement: {type: choice, description: "how often lenses are replaced", values: ["daily", "fortnightly", "monthly"]}
  lens_type: {type: choice, values: ["spherical", "toric", "multifocal", "coloured"]}
  left_power: {type: number, description: "left eye power"}
  right_power: {type: number, description: "right eye power"}
  boxes: {type: number}
  last_exam: {type: date, description: "date of the last eye exam"}
  add_solution: {type: boolean, description: "add cleaning solution"}
