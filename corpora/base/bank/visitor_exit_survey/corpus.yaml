description: "Tourist board survey of departing visitors"
slots:
  home_country: {type: text}
  favourite_sight: {type: text}
  arrived_by: {type: choice, values: ["plane", "train", "car", "ferry", "coach"]}
  party: {type: choice, values: ["alone", "couple", "family", "friends", "tour group"]}
  nights: {type: number}
  total_spend: {type: number}
  arrival_date: {type: date}
  first_visit: {type: boolean}
