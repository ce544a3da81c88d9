description: "City travel survey about the daily commute"
slots:
  home_area: {type: text, description: "where the trip starts"}
  work_area: {type: text, description: "where the trip ends"}
  mode: {type: choice, description: "main way of travelling", values: ["car", "bus", "train", "bicycle", "walk", "motorcycle"]}
  satisfaction: {type: choice, values: ["satisfied", "neutral", "dissatisfied"]}
  leave_time: {type: time, description: "time of leaving home"}
  days_per_week: {type: number}
  trip_minutes: {type: number, description: "one-way duration"}
  owns_car: {type: boolean}
