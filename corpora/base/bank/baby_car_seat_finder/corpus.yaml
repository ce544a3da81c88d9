description: "Nursery store car seat advice"
slots:
  stage: {type: choice, description: "newborn is under 15 months, toddler up to 4 years, booster over 4", values: ["newborn", "toddler", "booster"]}
  car_model: {type: text}
  seat_brand: {type: text}
  child_kg: {type: number, description: "child's weight"}
  child_cm: {type: number, description: "child's height"}
  isofix: {type: boolean, description: "car has ISOFIX anchors"}
  swivel: {type: boolean, description: "seat rotates"}
  fitting_date: {type: date}
