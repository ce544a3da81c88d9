description: "Holiday home exchange matching"
slots:
  my_town: {type: text, description: "where the member's own home is"}
  wanted_town: {type: text, description: "where the member wants to stay"}
  my_home_type: {type: choice, description: "kind of home offered", values: ["apartment", "house", "cabin", "houseboat"]}
  wanted_home_type: {type: choice, description: "kind of home sought", values: ["apartment", "house", "cabin", "houseboat"]}
  from_date: {type: date}
  to_date: {type: date}
  sleeps: {type: number, description: "beds needed"}
  car_swap: {type: boolean, description: "also exchanges cars"}
