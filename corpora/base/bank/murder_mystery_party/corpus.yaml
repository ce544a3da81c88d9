description: "Hosted murder mystery evenings"
slots:
  setting: {type: text, description: "era or theme of the story", examples: ["1920s", "western"]}
  host_name: {type: text, description: "customer hosting"}
  victim_name: {type: text, description: "guest who plays the victim"}
  players: {type: number}
  actors: {type: number, description: "professional actors to send"}
  difficulty: {type: choice, values: ["easy", "medium", "hard"]}
  venue: {type: choice, values: ["home", "office", "hotel", "online"]}
  costumes: {type: boolean, description: "costumes supplied by the company"}
  evening: {type: date}
