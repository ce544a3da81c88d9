description: "Apply to the council for a vehicle crossover"
slots:
  property: {type: text, description: "address of the driveway"}
  surface: {type: text, description: "material of the driveway", examples: ["tarmac", "gravel"]}
  driveWidth: {type: number, description: "width of the driveway in metres"}
  driveDepth: {type: number, description: "depth from the pavement to the house in metres"}
  workType: {type: choice, values: ["new", "widen", "remove"]}
  obstruction: {type: choice, description: "anything in the way on the footway", values: ["tree", "lamp post", "drain", "utility box", "none"]}
  isOwner: {type: boolean, description: "applicant owns the property"}
  inspectionDay: {type: date}
