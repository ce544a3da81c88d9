description: "School district office: mid-year school transfer"
slots:
  child: {type: text}
  current_school: {type: text, description: "school the child attends now"}
  requested_school: {type: text, description: "school the family wants"}
  grade: {type: number, description: "current grade, 0 for kindergarten"}
  reason: {type: choice, values: ["bullying", "sibling", "distance", "special program", "childcare"]}
  last_day: {type: date, description: "last day at the current school"}
  first_day: {type: date, description: "first day at the new school"}
  has_iep: {type: boolean, description: "has a special education plan"}
