description: "Children's birthday parties at an activity centre"
slots:
  child_name: {type: text, description: "birthday child"}
  parent_name: {type: text, description: "adult who books"}
  turning_age: {type: number, description: "age the child will be"}
  guest_count: {type: number, description: "children attending"}
  activity: {type: choice, description: "main activity", values: ["trampolines", "laser tag", "soft play", "crafts", "science", "swimming"]}
  theme: {type: text, description: "decoration theme", examples: ["pirates", "space"]}
  party_date: {type: date}
  party_bags: {type: boolean, description: "centre supplies party bags"}
  start: {type: time}
