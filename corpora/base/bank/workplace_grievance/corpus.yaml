description: "HR casework bot opening a grievance"
slots:
  complainant: {type: text}
  respondent: {type: text, description: "person the complaint is about"}
  companion: {type: text, description: "who accompanies the complainant to the meeting"}
  category: {type: choice, values: ["bullying", "discrimination", "pay", "workload", "safety"]}
  route: {type: choice, values: ["informal chat", "mediation", "formal hearing"]}
  incident_date: {type: date}
  meeting_date: {type: date}
  has_evidence: {type: boolean}
