description: "Video arcade and VR lounge bookings"
slots:
  zone: {type: choice, values: ["vr", "retro cabinets", "racing sims", "console room", "pinball"]}
  game_title: {type: text, description: "game requested"}
  gamer_tag: {type: text, description: "customer's screen name"}
  stations: {type: number, description: "machines to reserve"}
  minutes: {type: number, description: "session length"}
  start: {type: time}
  date: {type: date}
  motion_sick: {type: boolean, description: "prone to motion sickness"}
