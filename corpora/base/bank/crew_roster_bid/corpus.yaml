description: "Airline crew bot for time-off bidding and roster preferences"
slots:
  home_base: {type: text, description: "airport where the crew member is based"}
  preferred_layover: {type: text, description: "city they would like to stay over in"}
  rank: {type: choice, values: ["captain", "first officer", "purser", "cabin crew"]}
  haul: {type: choice, values: ["short", "long", "mixed"]}
  day_off: {type: date, description: "specific day requested off"}
  max_trip_days: {type: number, description: "longest trip"}
  min_hours: {type: number, description: "minimum flying hours in the month"}
  earliest_report: {type: time}
  standby_ok: {type: boolean, description: "willing to do reserve duty"}
