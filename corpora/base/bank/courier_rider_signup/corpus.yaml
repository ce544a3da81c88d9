description: "Recruiting bot for delivery riders"
slots:
  full_name: {type: text}
  zone: {type: text, description: "area they would like to work"}
  vehicle: {type: choice, values: ["bicycle", "e-bike", "scooter", "car", "van"]}
  availability: {type: choice, values: ["mornings", "lunchtimes", "evenings", "weekends"]}
  age: {type: number}
  weekly_hours: {type: number}
  mobile: {type: phone}
  induction_date: {type: date}
  clean_licence: {type: boolean, description: "no points or convictions"}
