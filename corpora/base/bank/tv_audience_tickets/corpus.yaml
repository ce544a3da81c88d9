description: "Studio audience tickets for television recordings"
slots:
  show: {type: text, description: "programme title"}
  genre: {type: choice, values: ["quiz", "talk show", "sitcom", "talent", "debate"]}
  studio_city: {type: text}
  taping_date: {type: date}
  ticket_count: {type: number}
  age_of_youngest: {type: choice, values: ["under 16", "16-17", "18+"]}
  on_camera: {type: boolean, description: "happy to be seen on screen"}
  mobile: {type: phone}
