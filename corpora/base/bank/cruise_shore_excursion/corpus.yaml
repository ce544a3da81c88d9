description: "Shore excursion desk on a ship"
slots:
  port: {type: text}
  cabin: {type: text, description: "stateroom number"}
  theme: {type: choice, values: ["ruins", "beach", "wildlife", "food", "shopping"]}
  exertion: {type: choice, values: ["easy", "moderate", "strenuous"]}
  leave_ship: {type: time}
  back_aboard: {type: time}
  places: {type: number}
  lunch_included: {type: boolean}
