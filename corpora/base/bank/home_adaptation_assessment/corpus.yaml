description: "Occupational therapy: home adaptation requests"
slots:
  adaptation: {type: choice, values: ["grab rails", "stairlift", "ramp", "walk-in shower", "raised toilet", "door widening"]}
  tenure: {type: choice, values: ["owner", "private tenant", "social tenant"]}
  resident: {type: text, description: "person who needs the adaptation"}
  condition: {type: text, description: "medical condition"}
  falls: {type: number, description: "falls in the past year"}
  age: {type: number}
  last_fall: {type: date}
  assessment_day: {type: date}
  lives_alone: {type: boolean}
