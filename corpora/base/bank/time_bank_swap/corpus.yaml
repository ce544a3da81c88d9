description: "Neighbourhood time bank: swapping help"
slots:
  skill_offered: {type: text, description: "what the member can do for others"}
  skill_needed: {type: text, description: "what the member wants help with"}
  hours_offered: {type: number}
  hours_needed: {type: number}
  availability: {type: choice, values: ["weekdays", "evenings", "weekends"]}
  travel: {type: choice, description: "how the member gets around", values: ["walking", "bike", "car", "bus"]}
  start: {type: date}
  background_checked: {type: boolean}
