description: "Airline cargo desk booking"
slots:
  origin: {type: text}
  destination: {type: text}
  commodity: {type: text}
  handling: {type: choice, values: ["general", "perishable", "valuable", "dangerous", "oversize"]}
  service: {type: choice, values: ["economy", "priority", "next flight out"]}
  pieces: {type: number}
  weight_kg: {type: number}
  ready_date: {type: date}
  stackable: {type: boolean}
