description: "Consultancy bot correcting a timesheet entry"
slots:
  wrong_client: {type: text, description: "client the time was booked to"}
  right_client: {type: text, description: "client it should go to"}
  entry_date: {type: date}
  logged_hours: {type: number, description: "hours on the entry now"}
  actual_hours: {type: number}
  activity: {type: choice, values: ["meeting", "travel", "research", "writing", "training", "admin"]}
  billable: {type: boolean}
