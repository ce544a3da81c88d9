description: "Smart speaker music playback"
slots:
  artist: {type: text}
  track: {type: text, description: "song title"}
  genre: {type: text, examples: ["jazz", "drum and bass"]}
  room: {type: choice, values: ["kitchen", "bedroom", "living room", "bathroom", "garage", "office", "garden"]}
  mood: {type: choice, values: ["calm", "energetic", "sad", "romantic", "focus"]}
  volume: {type: number, description: "0 to 100"}
  stop_time: {type: time, description: "when playback should stop"}
  allow_explicit: {type: boolean}
