description: "Hop-on hop-off sightseeing bus"
slots:
  loop: {type: choice, values: ["historic", "waterfront", "museums", "night"]}
  ticket_length: {type: choice, values: ["1 day", "2 days", "3 days"]}
  audio_language: {type: text}
  board_stop: {type: text}
  exit_stop: {type: text, description: "first stop to get off at"}
  adults: {type: number}
  kids: {type: number}
  river_cruise: {type: boolean, description: "adds the boat trip"}
