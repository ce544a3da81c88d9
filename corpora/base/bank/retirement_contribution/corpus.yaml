description: "Workplace retirement plan: change contributions"
slots:
  currentPct: {type: number, description: "percent of pay contributed now"}
  newPct: {type: number, description: "percent requested"}
  taxTreatment: {type: choice, values: ["pre-tax", "roth"]}
  fund: {type: choice, values: ["target date", "stocks", "bonds", "cash", "ethical"]}
  beneficiary: {type: text}
  employer: {type: text}
  effective: {type: text}
  autoIncrease: {type: boolean, description: "raise the rate automatically each year"}
