description: "Halloween scare park tickets"
slots:
  scare_level: {type: choice, values: ["family", "spooky", "extreme"]}
  maze: {type: text, description: "attraction the guest most wants"}
  night: {type: date}
  entry_time: {type: time}
  standard_tickets: {type: number}
  fast_passes: {type: number}
  actors_may_touch: {type: boolean}
  strobe_sensitive: {type: boolean, description: "someone cannot be exposed to flashing lights"}
