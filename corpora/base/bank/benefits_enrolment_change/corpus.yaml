description: "Benefits assistant for a mid-year health plan change"
slots:
  lifeEvent: {type: choice, values: ["marriage", "birth", "divorce", "spouse lost coverage", "death"]}
  coverageTier: {type: choice, values: ["self", "self and spouse", "self and children", "family"]}
  dependentName: {type: text, description: "person being added or removed"}
  employeeId: {type: text}
  eventDate: {type: date}
  coverageStart: {type: date}
  fsaAmount: {type: number, description: "yearly flexible spending contribution"}
  wantsDental: {type: boolean}
