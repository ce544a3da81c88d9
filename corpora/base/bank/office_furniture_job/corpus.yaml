description: "Facilities bot for office furniture moves and disposal"
slots:
  item: {type: text}
  from_room: {type: text}
  to_room: {type: text}
  count: {type: number}
  action: {type: choice, values: ["move", "store", "dispose", "repair"]}
  condition: {type: choice, values: ["good", "worn", "broken"]}
  job_date: {type: date}
  not_before: {type: time}
  fits_in_lift: {type: boolean}
