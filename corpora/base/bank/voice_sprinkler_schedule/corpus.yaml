description: "Smart irrigation assistant"
slots:
  zone: {type: choice, values: ["front lawn", "back lawn", "vegetable patch", "flower beds", "greenhouse"]}
  frequency: {type: choice, values: ["daily", "every other day", "twice a week", "weekly"]}
  plant: {type: text, description: "what grows there"}
  run_minutes: {type: number}
  start_time: {type: time}
  first_day: {type: date}
  last_day: {type: date}
  rain_skip: {type: boolean, description: "skip watering when it rains"}
