description: "Exit survey for departing employees"
slots:
  leave_reason: {type: choice, description: "main reason for leaving", values: ["pay", "management", "workload", "relocation", "career growth", "retirement"]}
  tenure: {type: choice, values: ["under 1 year", "1-3 years", "4-9 years", "10+ years"]}
  manager_score: {type: number, description: "rating of the line manager, 1 to 10"}
  company_score: {type: number, description: "rating of the company, 1 to 10"}
  next_employer: {type: text}
  job_title: {type: text, description: "role held here"}
  last_day: {type: date}
  would_return: {type: boolean}
