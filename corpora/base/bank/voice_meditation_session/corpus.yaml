description: "Wellbeing voice app starting a session"
slots:
  goal: {type: choice, values: ["sleep", "stress", "focus", "pain", "gratitude"]}
  level: {type: choice, values: ["beginner", "intermediate", "advanced"]}
  teacher: {type: text}
  background_sound: {type: text}
  session_minutes: {type: number}
  bell_every: {type: number, description: "minutes between interval bells"}
  start_time: {type: time}
  guided: {type: boolean, description: "with spoken instructions"}
