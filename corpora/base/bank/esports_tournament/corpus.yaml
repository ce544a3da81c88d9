description: "Esports tournament team sign-up"
slots:
  game: {type: text}
  team: {type: text, description: "team name"}
  captain: {type: text, description: "captain's handle"}
  platform: {type: choice, values: ["pc", "playstation", "xbox", "switch", "mobile"]}
  region: {type: choice, values: ["north america", "europe", "asia", "south america", "oceania"]}
  starters: {type: number}
  substitutes: {type: number}
  stream_ok: {type: boolean, description: "matches may be broadcast"}
