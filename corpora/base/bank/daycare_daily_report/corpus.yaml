description: "Nursery staff logging a child's day"
slots:
  child: {type: text}
  key_worker: {type: text, description: "staff member logging"}
  lunch_food: {type: text, description: "what was served"}
  amount_eaten: {type: choice, values: ["none", "some", "all"]}
  mood: {type: choice, values: ["happy", "tearful", "tired", "cross"]}
  nap_start: {type: time}
  nap_end: {type: time}
  nappy_changes: {type: number}
  sunscreen_applied: {type: boolean}
