description: "Paintball site bookings"
slots:
  players: {type: number}
  paintballs_each: {type: number, description: "prepaid balls per player"}
  age_group: {type: choice, values: ["8-11", "12-17", "adult"]}
  session: {type: choice, values: ["morning", "afternoon", "full day"]}
  play_date: {type: date}
  team_name: {type: text, description: "name on the scoreboard"}
  organiser: {type: text}
  lunch: {type: boolean, description: "pizza lunch included"}
