description: "Insurance quote for a private celebration"
slots:
  event: {type: choice, values: ["wedding", "birthday", "anniversary", "religious ceremony", "reunion"]}
  event_date: {type: date}
  cover_start: {type: date, description: "when the policy begins"}
  total_cost: {type: number, description: "overall spend"}
  guests: {type: number}
  country: {type: text, description: "where it is held"}
  setting: {type: choice, values: ["indoors", "marquee", "open air"]}
  weather_cover: {type: boolean}
