description: "Open water swim event entry"
slots:
  swimmer: {type: text}
  club: {type: text}
  distance: {type: choice, values: ["750 m", "1.5 km", "3 km", "5 km"]}
  wave: {type: choice, values: ["elite", "age group", "novice"]}
  wetsuit: {type: boolean, description: "will wear a wetsuit"}
  tow_float_hire: {type: boolean}
  next_of_kin: {type: text}
  kin_phone: {type: phone}
  est_minutes: {type: number, description: "expected finish time"}
