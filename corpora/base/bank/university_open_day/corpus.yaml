description: "Campus visit day registration"
slots:
  visitor: {type: text, description: "prospective student's name"}
  current_school: {type: text, description: "school the visitor attends now"}
  subject: {type: text, description: "subject of interest", examples: ["biology", "drama"]}
  visit_date: {type: date}
  guest_count: {type: number, description: "people coming in addition to the student"}
  entry_year: {type: number, description: "year of planned entry"}
  travel: {type: choice, description: "how they will get here", values: ["car", "train", "bus", "plane", "on foot"]}
  extra_tour: {type: choice, description: "optional tour", values: ["halls", "library", "sports centre", "labs"]}
  step_free: {type: boolean, description: "needs a step-free route"}
