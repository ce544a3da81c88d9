description: "Set-top box voice remote scheduling a recording"
slots:
  programme: {type: text}
  channel: {type: text}
  air_date: {type: date}
  start_time: {type: time}
  end_time: {type: time}
  quality: {type: choice, values: ["SD", "HD", "4K"]}
  keep_for: {type: choice, values: ["one week", "one month", "until watched", "forever"]}
  series_link: {type: boolean, description: "record every episode"}
