description: "Party decoration installs"
slots:
  install: {type: choice, values: ["arch", "ceiling", "centrepieces", "backdrop", "number stack"]}
  main_colour: {type: text}
  accent_colour: {type: text}
  finish: {type: choice, values: ["matte", "chrome", "confetti"]}
  venue: {type: text}
  party_date: {type: date}
  ready_by: {type: time}
  takedown: {type: boolean, description: "crew returns to clear up"}
