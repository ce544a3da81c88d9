description: "HR assistant recording family leave"
slots:
  leave_type: {type: choice, values: ["maternity", "paternity", "adoption", "carer"]}
  return_pattern: {type: choice, values: ["full time", "part time", "phased"]}
  due_date: {type: date, description: "expected birth or placement date"}
  leave_start: {type: date}
  paid_weeks: {type: number}
  unpaid_weeks: {type: number}
  handover_to: {type: text, description: "colleague covering the work"}
  manager_informed: {type: boolean}
