description: "Book a slot with a local councillor"
slots:
  constituent: {type: text}
  councillor: {type: text}
  ward: {type: text}
  topic: {type: choice, values: ["housing", "roads", "schools", "crime", "parks", "planning"]}
  format: {type: choice, values: ["in person", "phone", "video"]}
  day: {type: date}
  time: {type: time}
  raised_before: {type: boolean, description: "has already raised it with the council"}
