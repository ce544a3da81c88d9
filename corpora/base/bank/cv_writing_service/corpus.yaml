description: "Career service bot selling resume rewrites"
slots:
  current_field: {type: text, description: "industry the client works in"}
  target_field: {type: text}
  package: {type: choice, values: ["resume", "cover letter", "linkedin", "interview coaching"]}
  turnaround: {type: choice, values: ["next day", "three days", "one week"]}
  experience_years: {type: number}
  page_limit: {type: number}
  email: {type: email}
  has_draft: {type: boolean, description: "has an existing document to start from"}
