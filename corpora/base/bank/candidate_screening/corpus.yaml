description: "Recruiting chatbot that screens applicants"
slots:
  current_title: {type: text, description: "the applicant's present job"}
  target_role: {type: text, description: "job applied for"}
  current_salary: {type: number}
  expected_salary: {type: number}
  work_mode: {type: choice, values: ["remote", "hybrid", "on-site"]}
  education: {type: choice, description: "highest qualification", values: ["high school", "bachelor", "master", "doctorate"]}
  needs_sponsorship: {type: boolean, description: "requires visa sponsorship"}
  start_date: {type: date, description: "earliest start"}
