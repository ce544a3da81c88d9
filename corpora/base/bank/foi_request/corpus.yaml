description: "Freedom of information request desk"
slots:
  subject: {type: text, description: "topic of the records", examples: ["flooding", "staff pay"]}
  department: {type: choice, values: ["highways", "education", "housing", "finance", "social care", "environment"]}
  period_start: {type: date, description: "earliest records requested"}
  period_end: {type: date, description: "latest records requested"}
  format: {type: choice, values: ["pdf", "spreadsheet", "paper"]}
  requester_email: {type: email}
  is_press: {type: boolean, description: "requester is a journalist"}
  max_fee: {type: number, description: "most they will pay"}
