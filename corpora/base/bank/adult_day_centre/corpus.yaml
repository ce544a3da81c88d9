description: "Adult day centre: trial day requests"
slots:
  attendee: {type: text, description: "person who will attend"}
  contact: {type: text, description: "family contact"}
  activity: {type: choice, description: "preferred activity", values: ["music", "crafts", "exercise", "gardening", "games", "reminiscence"]}
  support: {type: choice, description: "help needed", values: ["independent", "some help", "one-to-one"]}
  former_job: {type: text, description: "what the attendee did for a living"}
  trial_day: {type: date}
  drop_off: {type: time}
  pick_up: {type: time}
  wanders: {type: boolean, description: "may try to leave unaccompanied"}
