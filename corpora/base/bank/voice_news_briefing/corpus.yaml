description: "Assistant configuring a spoken daily briefing"
slots:
  follow_topic: {type: text, description: "subject to include"}
  mute_topic: {type: text, description: "subject to leave out"}
  source: {type: text, description: "news outlet"}
  weather_city: {type: text}
  length: {type: choice, values: ["headlines", "standard", "in depth"]}
  days: {type: choice, values: ["weekdays", "weekends", "every day"]}
  play_at: {type: time}
  include_traffic: {type: boolean}
