description: "Change a seat reservation on a long-distance train"
slots:
  current_seat: {type: text, description: "seat now held"}
  wanted_seat: {type: text, description: "specific seat asked for"}
  facing: {type: choice, values: ["forward", "backward"]}
  coach_type: {type: choice, values: ["quiet", "family", "standard", "first class"]}
  table: {type: boolean, description: "wants a table"}
  train_time: {type: time, description: "departure of the train"}
  travel_day: {type: date}
  booking_code: {type: text}
