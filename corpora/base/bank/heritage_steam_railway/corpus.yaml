description: "Heritage railway special trains"
slots:
  service: {type: choice, values: ["standard", "dining", "santa special", "footplate ride", "evening jazz"]}
  carriage_class: {type: choice, values: ["third", "first", "observation car"]}
  board_at: {type: text}
  alight_at: {type: text}
  date: {type: date}
  departure: {type: time}
  grownups: {type: number}
  youngsters: {type: number}
  wheelchair_space: {type: boolean}
