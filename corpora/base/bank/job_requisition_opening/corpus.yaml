description: "Talent acquisition bot where a manager opens a vacancy"
slots:
  job_title: {type: text}
  key_skill: {type: text, description: "must-have skill"}
  recruiter: {type: text}
  opening_reason: {type: choice, values: ["backfill", "growth", "seasonal", "project"]}
  sourcing: {type: choice, values: ["internal only", "job boards", "agency", "campus"]}
  salary_min: {type: number}
  salary_max: {type: number}
  fill_by: {type: date}
  budget_approved: {type: boolean}
