description: "Headache clinic diary assistant"
slots:
  pain_site: {type: choice, values: ["forehead", "temple", "behind eye", "back of head"]}
  severity: {type: choice, values: ["mild", "moderate", "severe"]}
  trigger: {type: text, description: "suspected trigger", examples: ["red wine", "glare"]}
  medicine: {type: text, description: "what was taken"}
  tablets: {type: number}
  began: {type: time}
  ended: {type: time}
  day: {type: date}
  aura: {type: boolean, description: "had visual warning signs"}
