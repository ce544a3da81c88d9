description: "Banqueting suite: postpone or cancel a booked function"
slots:
  function: {type: text, description: "what was booked", examples: ["engagement party", "bar mitzvah"]}
  booked_by: {type: text}
  original_date: {type: date}
  new_date: {type: date}
  decision: {type: choice, values: ["postpone", "cancel", "downsize"]}
  original_guests: {type: number}
  new_guests: {type: number}
  deposit_paid: {type: boolean}
  hall: {type: choice, description: "room wanted", values: ["garden room", "great hall", "library"]}
