description: "Reserve a park shelter for a gathering"
slots:
  park: {type: text}
  gathering: {type: text, description: "what the event is", examples: ["birthday", "reunion"]}
  size: {type: choice, description: "attendance band", values: ["1-25", "26-50", "51-100", "over 100"]}
  cooking: {type: choice, values: ["charcoal", "gas", "none"]}
  date: {type: date}
  rain_date: {type: date}
  start: {type: time}
  end: {type: time}
  alcohol: {type: boolean}
