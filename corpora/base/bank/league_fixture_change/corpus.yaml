description: "Amateur league fixture rescheduling"
slots:
  our_team: {type: text, description: "caller's team"}
  other_team: {type: text, description: "opposing team"}
  scheduled_for: {type: date, description: "date in the fixture list"}
  proposed_date: {type: date, description: "replacement date"}
  kickoff: {type: time, description: "proposed start"}
  cause: {type: choice, values: ["waterlogged pitch", "not enough players", "cup clash", "no referee", "venue double-booked"]}
  division: {type: choice, values: ["premier", "division 1", "division 2", "veterans", "under 18"]}
  opponent_agrees: {type: boolean}
