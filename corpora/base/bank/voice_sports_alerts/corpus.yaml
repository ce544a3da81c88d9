description: "Assistant setting up match alerts"
slots:
  team: {type: text, description: "team the user follows"}
  opponent: {type: text}
  sport: {type: choice, values: ["football", "basketball", "baseball", "cricket", "ice hockey", "tennis"]}
  alert_on: {type: choice, values: ["start", "every score", "half time", "final result"]}
  device: {type: choice, values: ["watch", "phone", "tv", "speaker"]}
  match_date: {type: date}
  quiet_after: {type: time, description: "no alerts after this time"}
  hide_spoilers: {type: boolean}
