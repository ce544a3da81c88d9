description: "Hi-fi repair bench"
slots:
  unit: {type: choice, values: ["turntable", "amplifier", "speaker", "CD player", "tape deck"]}
  symptom: {type: choice, values: ["hum", "one channel dead", "wrong speed", "distortion", "no power"]}
  make: {type: text}
  year_made: {type: number}
  spend_limit: {type: number}
  original_parts: {type: boolean, description: "only period-correct parts may be used"}
  has_box: {type: boolean, description: "has packaging for shipping"}
  email: {type: email}
