description: "Comedy club box office"
slots:
  comedian: {type: text, description: "act the customer wants to see"}
  booker: {type: text, description: "name for the door list"}
  night: {type: date}
  show_time: {type: time}
  seats: {type: number}
  seating: {type: choice, description: "where to sit", values: ["front row", "middle", "back", "balcony"]}
  format: {type: choice, description: "kind of show", values: ["stand-up", "improv", "open mic", "sketch"]}
  clean_only: {type: boolean, description: "show must be free of adult material"}
