description: "Ski lift pass sales"
slots:
  area: {type: choice, description: "slopes covered", values: ["beginner lifts", "local", "whole valley"]}
  category: {type: choice, description: "holder's age group", values: ["child (5-12)", "teen (13-18)", "adult (19-64)", "senior (65+)"]}
  days: {type: number, description: "days of validity"}
  passes: {type: number}
  start: {type: date}
  holder: {type: text, description: "name on the pass"}
  has_keycard: {type: boolean, description: "already owns a reloadable card"}
  rescue_cover: {type: boolean, description: "adds piste rescue insurance"}
