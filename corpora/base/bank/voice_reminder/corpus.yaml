description: "Phone assistant setting a reminder"
slots:
  task: {type: text, description: "short name of what to be reminded about"}
  remind_date: {type: date, description: "day the reminder fires"}
  due_date: {type: date, description: "day the thing itself is due"}
  remind_time: {type: time}
  repeat: {type: choice, values: ["once", "daily", "weekdays", "weekly", "monthly", "yearly"]}
  list: {type: choice, description: "list to file it under", values: ["work", "family", "health", "bills", "errands"]}
  is_urgent: {type: boolean, description: "break through do not disturb"}
