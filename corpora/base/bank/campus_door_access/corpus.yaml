description: "University department: requesting door access to a building"
slots:
  requester: {type: text, description: "person who needs access"}
  approver: {type: text, description: "staff member who signs off"}
  building: {type: text}
  role: {type: choice, description: "requester's role", values: ["undergraduate", "postgraduate", "faculty", "technician", "contractor", "visitor"]}
  hours: {type: choice, description: "access level", values: ["office hours", "evenings", "round the clock"]}
  valid_from: {type: date}
  valid_until: {type: date}
  induction_done: {type: boolean, description: "has completed the safety induction"}
