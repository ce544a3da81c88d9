description: "Landlord posts a spare room advert"
slots:
  room_type: {type: choice, values: ["single", "double", "ensuite"]}
  rent: {type: number, description: "per month"}
  deposit: {type: number}
  neighbourhood: {type: text}
  bills_included: {type: boolean}
  couples_ok: {type: boolean}
  min_stay: {type: choice, description: "shortest let", values: ["1 month", "3 months", "6 months", "12 months"]}
  free_from: {type: date}
