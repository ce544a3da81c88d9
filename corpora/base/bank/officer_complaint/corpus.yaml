description: "Complaint about the conduct of a police officer"
slots:
  officer: {type: text, description: "officer complained about"}
  witness: {type: text, description: "someone who saw it"}
  badge_number: {type: text}
  allegation: {type: choice, values: ["rudeness", "excessive force", "discrimination", "failure to act", "property damage", "dangerous driving"]}
  encounter: {type: choice, description: "setting", values: ["traffic stop", "home visit", "street search", "custody"]}
  date: {type: date}
  time: {type: time}
  injured: {type: boolean}
