description: "Portable speaker recommendations"
slots:
  setting: {type: choice, description: "where it will mostly be used", values: ["home", "outdoors", "party", "travel"]}
  music: {type: text, description: "genre mostly played"}
  brand: {type: text}
  playtime_h: {type: number, description: "minimum battery hours"}
  price_max: {type: number}
  sound: {type: choice, values: ["bass heavy", "balanced", "vocal"]}
  waterproof: {type: boolean}
  voice_assistant: {type: boolean}
