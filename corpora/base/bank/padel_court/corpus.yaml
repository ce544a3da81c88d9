description: "Racket club court reservations"
slots:
  game: {type: choice, values: ["padel", "squash", "badminton", "pickleball", "table tennis"]}
  on: {type: date, description: "day of play"}
  from: {type: time}
  until: {type: time}
  member: {type: text, description: "member who books"}
  partner: {type: text, description: "guest they play with"}
  rackets: {type: number, description: "rackets to borrow"}
  indoor: {type: boolean, description: "court must be indoors"}
