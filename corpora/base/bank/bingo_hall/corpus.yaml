description: "Bingo club sessions"
slots:
  session: {type: choice, values: ["matinee", "evening", "late"]}
  play_on: {type: choice, values: ["paper", "tablet"]}
  books: {type: number, description: "game books"}
  seats: {type: number}
  club: {type: text, description: "branch"}
  date: {type: date}
  is_member: {type: boolean}
  meal: {type: text, description: "food order"}
