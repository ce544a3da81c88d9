description: "Mobile phlebotomy: blood draws at home"
slots:
  panel: {type: choice, description: "test ordered", values: ["lipids", "thyroid", "glucose", "iron", "liver", "kidney", "vitamin D"]}
  street: {type: text, description: "street address for the visit"}
  city: {type: text}
  visit_date: {type: date}
  birth_date: {type: date, description: "patient's date of birth"}
  window_start: {type: time, description: "earliest arrival"}
  window_end: {type: time, description: "latest arrival"}
  faints: {type: boolean, description: "has fainted at blood draws"}
