description: "Broken glass replacement"
slots:
  opening: {type: text, description: "what the glass is in", examples: ["shopfront", "patio door"]}
  glass: {type: choice, values: ["clear", "frosted", "toughened", "wired", "stained"]}
  cause: {type: choice, values: ["break-in", "accident", "weather", "unknown"]}
  width_cm: {type: number}
  height_cm: {type: number}
  board_up: {type: boolean, description: "temporary boarding needed"}
  crime_ref: {type: text}
  eta: {type: time, description: "agreed arrival"}
