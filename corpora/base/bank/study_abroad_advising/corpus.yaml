description: "University exchange office advising"
slots:
  first_choice: {type: text, description: "preferred country"}
  backup_choice: {type: text, description: "second-choice country"}
  major: {type: text}
  term: {type: choice, values: ["fall", "spring", "summer", "full year"]}
  housing: {type: choice, values: ["dorm", "host family", "apartment"]}
  gpa: {type: number}
  budget: {type: number, description: "most the student can spend"}
  has_passport: {type: boolean}
  advising_day: {type: date}
