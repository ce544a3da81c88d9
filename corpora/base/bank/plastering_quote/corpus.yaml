description: "Plasterer's enquiries"
slots:
  work: {type: choice, values: ["skim", "patch", "render", "coving", "artex removal"]}
  surface: {type: choice, values: ["walls", "ceiling", "both"]}
  room: {type: text}
  rooms_total: {type: number}
  ceiling_height_m: {type: number}
  furnished: {type: boolean, description: "furniture will be in the room"}
  referrer: {type: text, description: "who recommended us"}
  client: {type: text}
