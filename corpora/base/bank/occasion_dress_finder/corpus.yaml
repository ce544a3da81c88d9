description: "Dress boutique chat"
slots:
  occasion: {type: choice, values: ["wedding", "funeral", "prom", "work", "party", "holiday"]}
  hem: {type: choice, description: "length", values: ["mini", "midi", "maxi"]}
  uk_size: {type: number}
  price_cap: {type: number}
  colour: {type: text, description: "colour wanted"}
  avoid_colour: {type: text, description: "colour to rule out"}
  sleeves: {type: boolean}
  event_date: {type: date, description: "day of the event"}
  deliver_by: {type: date}
