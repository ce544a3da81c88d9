description: "Limb centre workshop repairs"
slots:
  limb: {type: choice, values: ["below knee", "above knee", "arm", "hand"]}
  fault: {type: choice, values: ["loose socket", "noise", "battery", "cracked", "worn liner"]}
  prosthetist: {type: text}
  wearer: {type: text}
  activity: {type: text, description: "activity during which the fault shows", examples: ["running", "driving"]}
  fitted: {type: date, description: "when the limb was fitted"}
  repair_date: {type: date}
  has_spare: {type: boolean}
