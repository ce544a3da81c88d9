description: "PR agency intake for a press release"
slots:
  company: {type: text}
  spokesperson: {type: text, description: "person quoted"}
  press_contact: {type: text, description: "person journalists call"}
  news_type: {type: choice, values: ["product launch", "funding", "new hire", "award", "acquisition", "apology"]}
  reach: {type: choice, values: ["local", "national", "trade", "global"]}
  event_date: {type: date, description: "when the news happened or happens"}
  release_date: {type: date}
  press_phone: {type: phone}
  embargo: {type: boolean}
