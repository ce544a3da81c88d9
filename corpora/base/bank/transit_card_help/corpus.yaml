description: "City transit smartcard support"
slots:
  cardNumber: {type: text, description: "serial printed on the card"}
  issue: {type: choice, values: ["lost", "damaged", "overcharged", "top-up missing", "stolen"]}
  fareClass: {type: choice, description: "concession on the card", values: ["adult", "student", "senior", "child"]}
  entryStation: {type: text, description: "where the rider tapped in"}
  exitStation: {type: text, description: "where the rider got off"}
  amount: {type: number, description: "money in dispute"}
  journeyDate: {type: date, description: "day of the journey or transaction"}
  registered: {type: boolean, description: "card is linked to an online account"}
