description: "Borrowing kit for a neighbourhood clean-up"
slots:
  group_name: {type: text, description: "group organising the clean-up"}
  meeting_point: {type: text, description: "where people gather"}
  terrain: {type: choice, description: "kind of area", values: ["beach", "park", "street", "riverbank", "woodland"]}
  adults: {type: number}
  children: {type: number}
  event_day: {type: date}
  start_time: {type: time}
  end_time: {type: time}
  bag_pickup: {type: boolean, description: "council should take the full bags away"}
