description: "Pre-purchase home inspection"
slots:
  propertyKind: {type: choice, values: ["single family", "condo", "townhouse", "mobile home", "duplex"]}
  foundation: {type: choice, values: ["slab", "crawl space", "basement"]}
  addOn: {type: text, description: "extra test", examples: ["radon", "termite"]}
  yearBuilt: {type: number}
  squareFeet: {type: number}
  buyerName: {type: text}
  agentName: {type: text, description: "buyer's realtor"}
  vacant: {type: boolean}
  inspectionDate: {type: date}
