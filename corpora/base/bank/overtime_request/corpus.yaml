description: "Hospital workforce bot for claiming extra hours"
slots:
  ward: {type: text}
  authorised_by: {type: text}
  worked_on: {type: date}
  start: {type: time, description: "start of the extra hours"}
  finish: {type: time}
  staff_group: {type: choice, values: ["nurse", "doctor", "porter", "pharmacist", "midwife", "admin"]}
  compensation: {type: choice, values: ["pay", "time off"]}
  break_taken: {type: boolean}
