description: "Stop smoking service sign-up"
slots:
  product: {type: choice, description: "what the person uses", values: ["cigarettes", "roll-ups", "cigars", "vape", "shisha", "chewing tobacco"]}
  aid: {type: choice, description: "quitting aid wanted", values: ["patches", "gum", "lozenges", "spray", "tablets"]}
  per_day: {type: number, description: "how many a day"}
  years_smoking: {type: number}
  quit_date: {type: date, description: "planned quit date"}
  last_attempt: {type: date, description: "when they last tried to quit"}
  trigger: {type: text, description: "main trigger", examples: ["coffee", "stress"]}
  pregnant: {type: boolean}
