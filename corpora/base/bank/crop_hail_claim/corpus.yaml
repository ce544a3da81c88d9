description: "Farm insurance: crop damage claim"
slots:
  crop: {type: text, examples: ["wheat", "apples"]}
  farm: {type: text, description: "farm name"}
  peril: {type: choice, values: ["hail", "drought", "flood", "frost", "fire", "wind"]}
  acres_planted: {type: number}
  acres_damaged: {type: number}
  loss_date: {type: date}
  harvest_date: {type: date, description: "planned harvest"}
  growth_stage: {type: choice, values: ["seedling", "flowering", "ripe"]}
  replanting: {type: boolean}
