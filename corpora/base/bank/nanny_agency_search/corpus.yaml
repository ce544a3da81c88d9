description: "Nanny agency: setting up a permanent nanny search"
slots:
  arrangement: {type: choice, values: ["live-in", "live-out", "nanny share", "night nanny"]}
  second_language: {type: text, description: "language the nanny should speak"}
  neighbourhood: {type: text}
  child_count: {type: number}
  hourly_rate: {type: number, description: "most the family will pay per hour"}
  day_start: {type: time}
  day_end: {type: time}
  must_drive: {type: boolean}
  start_date: {type: date}
