description: "Voice assistant logging a baby's day for parents"
slots:
  child: {type: text}
  carer: {type: text, description: "who was looking after the child"}
  activity: {type: choice, values: ["nap", "bottle", "nappy", "bath", "solids"]}
  mood: {type: choice, values: ["happy", "fussy", "drowsy"]}
  started: {type: time}
  ended: {type: time}
  amount_ml: {type: number}
  food: {type: text, description: "solid food given"}
  share: {type: boolean, description: "send the entry to the other parent"}
