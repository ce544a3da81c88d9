description: "Book a slot at an indoor climbing centre"
slots:
  discipline: {type: choice, values: ["bouldering", "top rope", "lead", "auto belay"]}
  level: {type: choice, description: "climber's experience", values: ["beginner", "intermediate", "advanced"]}
  day: {type: date}
  start_time: {type: time}
  climbers: {type: number, description: "people climbing"}
  spectators: {type: number, description: "people only watching"}
  shoe_hire: {type: boolean, description: "needs rental shoes"}
  waiver_signed: {type: boolean, description: "has already signed the waiver"}
