description: "Body shop estimate"
slots:
  panel: {type: text, description: "damaged part of the car", examples: ["bonnet", "rear bumper"]}
  damage: {type: choice, values: ["dent", "scratch", "rust", "crack", "faded paint"]}
  paint_colour: {type: text, description: "colour of the car"}
  car_make: {type: text}
  payer: {type: choice, description: "who pays", values: ["self", "own insurer", "other party"]}
  drivable: {type: boolean}
  incident_date: {type: date, description: "when the damage happened"}
  estimate_date: {type: date, description: "when the car comes in"}
