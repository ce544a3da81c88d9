description: "Local private guide matching for travellers"
slots:
  city: {type: text}
  language: {type: text, description: "language the guide must speak"}
  interest: {type: choice, values: ["history", "architecture", "street art", "shopping", "nature", "religion"]}
  pace: {type: choice, values: ["leisurely", "brisk"]}
  with_car: {type: boolean, description: "guide should drive the party"}
  tour_date: {type: date}
  hours: {type: number}
  group: {type: number}
  guide: {type: text, description: "guide chosen"}
