description: "Find a pickup game to join"
slots:
  sport: {type: text, examples: ["volleyball", "futsal"]}
  neighbourhood: {type: text}
  intensity: {type: choice, values: ["casual", "moderate", "competitive"]}
  group_type: {type: choice, description: "who plays", values: ["men", "women", "mixed"]}
  surface: {type: choice, values: ["grass", "turf", "indoor court", "sand"]}
  not_before: {type: time}
  not_after: {type: time, description: "latest start"}
  brings_gear: {type: boolean, description: "has their own equipment"}
  weekday: {type: date}
