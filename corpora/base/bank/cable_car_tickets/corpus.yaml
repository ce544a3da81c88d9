description: "Mountain cable car tickets"
slots:
  station: {type: choice, description: "how high to ride", values: ["mid station", "summit"]}
  ticket_type: {type: choice, values: ["up only", "down only", "return"]}
  ascent_time: {type: time}
  descent_time: {type: time}
  day: {type: date}
  adults: {type: number}
  seniors: {type: number}
  bike: {type: boolean, description: "taking a bicycle on board"}
