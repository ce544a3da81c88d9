description: "Glamping farm reservations"
slots:
  unit: {type: choice, description: "kind of shelter", values: ["yurt", "treehouse", "shepherd's hut", "bell tent", "dome"]}
  check_in: {type: date}
  check_out: {type: date}
  adults: {type: number, description: "guests 18 and over"}
  kids: {type: number, description: "guests under 18"}
  hot_tub: {type: boolean, description: "wants a private hot tub"}
  hamper: {type: choice, description: "welcome hamper", values: ["breakfast", "barbecue", "cheese", "none"]}
  email: {type: email}
