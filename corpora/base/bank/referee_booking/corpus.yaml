description: "Book a referee or umpire for an amateur match"
slots:
  sport: {type: text}
  home_side: {type: text}
  away_side: {type: text}
  level: {type: choice, values: ["youth", "school", "adult recreational", "semi-pro"]}
  match_type: {type: choice, values: ["friendly", "league", "cup"]}
  officials: {type: number}
  match_day: {type: date}
  start: {type: time}
  changing_room: {type: boolean, description: "a changing room is provided for officials"}
