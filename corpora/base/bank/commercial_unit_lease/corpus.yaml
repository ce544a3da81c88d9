description: "Industrial and retail units to let"
slots:
  unit_use: {type: choice, values: ["warehouse", "workshop", "retail", "food", "studio"]}
  business_name: {type: text}
  preferred_town: {type: text}
  min_sqft: {type: number}
  max_sqft: {type: number}
  lease_term: {type: choice, description: "length of lease", values: ["rolling monthly", "1-2 years", "3-5 years", "6+ years"]}
  three_phase: {type: boolean, description: "needs three-phase power"}
  loading_door: {type: boolean, description: "needs a roller door for vehicles"}
