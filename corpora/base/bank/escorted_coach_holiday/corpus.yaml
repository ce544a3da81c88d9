description: "Escorted coach holidays for solo and older travellers"
slots:
  tour: {type: text, description: "tour title"}
  joining_town: {type: text, description: "where the traveller boards"}
  room: {type: choice, values: ["single", "share with a stranger", "double"]}
  coach_seat: {type: choice, values: ["front", "middle", "rear"]}
  departure: {type: date}
  balance_date: {type: date, description: "day the balance will be paid"}
  insurance: {type: boolean, description: "buys the operator's insurance"}
  landline: {type: phone}
