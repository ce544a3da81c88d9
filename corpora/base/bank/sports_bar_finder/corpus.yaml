description: "Find a bar showing a live game"
slots:
  sport: {type: choice, values: ["soccer", "basketball", "american football", "rugby", "cricket", "ice hockey", "baseball", "motor racing"]}
  my_team: {type: text, description: "team the user supports"}
  opponent: {type: text, description: "team they are playing"}
  neighborhood: {type: text}
  vibe: {type: choice, description: "atmosphere", values: ["rowdy", "relaxed"]}
  sound_on: {type: boolean, description: "commentary must be audible"}
  arrival: {type: time}
  party: {type: number}
