description: "Backyard movie night equipment hire"
slots:
  film: {type: text, description: "title to show"}
  screen: {type: choice, values: ["small", "medium", "giant"]}
  snack_machine: {type: choice, values: ["popcorn", "candy floss", "slush", "none"]}
  address: {type: text}
  setup_time: {type: time, description: "crew arrives"}
  showtime: {type: time, description: "film begins"}
  beanbags: {type: number}
  has_power: {type: boolean, description: "a mains socket is within reach"}
  event_date: {type: date}
