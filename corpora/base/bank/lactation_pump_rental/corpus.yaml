description: "Breast pump rental from a maternity clinic"
slots:
  pump: {type: choice, values: ["manual", "single electric", "double electric", "wearable"]}
  brand: {type: text}
  flange_mm: {type: number, description: "flange size"}
  baby_weeks: {type: number, description: "baby's age in weeks"}
  start: {type: date, description: "rental start"}
  end: {type: date, description: "rental end"}
  handover: {type: choice, values: ["clinic pickup", "ward delivery", "home delivery"]}
  insured: {type: boolean, description: "insurance is paying"}
