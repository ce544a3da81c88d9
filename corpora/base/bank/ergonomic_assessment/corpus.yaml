description: "Workplace bot for an ergonomic assessment"
slots:
  employee: {type: text}
  line_manager: {type: text}
  discomfort: {type: choice, description: "body area affected", values: ["back", "neck", "wrist", "eyes", "legs"]}
  equipment: {type: choice, description: "item requested", values: ["standing desk", "chair", "monitor arm", "keyboard", "footrest", "mouse"]}
  hours_seated: {type: number, description: "hours at the desk per day"}
  symptoms_since: {type: date}
  assessment_date: {type: date}
  works_from_home: {type: boolean}
