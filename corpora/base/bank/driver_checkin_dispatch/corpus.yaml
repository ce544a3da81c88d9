description: "Trucking dispatch bot for driver delay reports"
slots:
  load_number: {type: text}
  current_location: {type: text}
  next_stop: {type: text}
  delay_cause: {type: choice, values: ["traffic", "weather", "breakdown", "rest break", "waiting at dock", "inspection"]}
  scheduled_time: {type: time, description: "original appointment"}
  new_eta: {type: time}
  drive_hours_left: {type: number}
  trailer_loaded: {type: boolean}
