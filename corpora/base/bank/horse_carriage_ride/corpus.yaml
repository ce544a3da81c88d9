description: "Horse-drawn carriage rides"
slots:
  occasion: {type: choice, values: ["sightseeing", "wedding", "prom", "proposal", "funeral"]}
  carriage: {type: choice, values: ["open", "glass", "wagon"]}
  horse_colour: {type: text, examples: ["white", "black"]}
  pickup_point: {type: text}
  finish_point: {type: text}
  ride_date: {type: date}
  ride_time: {type: time}
  blankets: {type: boolean}
