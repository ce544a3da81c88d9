description: "Self-drive van hire for tradespeople"
slots:
  van_size: {type: choice, values: ["small", "medium", "long wheelbase", "luton", "tipper"]}
  gearbox: {type: choice, values: ["manual", "automatic"]}
  pickup_depot: {type: text}
  return_depot: {type: text}
  pickup_date: {type: date}
  return_date: {type: date}
  driver_age: {type: number}
  excess_waiver: {type: boolean, description: "buy the damage waiver"}
