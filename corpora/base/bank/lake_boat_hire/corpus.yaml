description: "Rowing boat and pedalo hire on a park lake"
slots:
  craft: {type: choice, values: ["rowing boat", "pedalo", "punt", "electric launch", "paddleboard"]}
  boats: {type: number}
  lifejackets: {type: number, description: "child lifejackets"}
  out_at: {type: time}
  back_at: {type: time}
  deposit_item: {type: text, description: "thing left as security"}
  chauffeur: {type: boolean, description: "staff member steers"}
  name: {type: text}
