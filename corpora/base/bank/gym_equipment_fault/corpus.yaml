description: "Gym members reporting broken equipment"
slots:
  machine: {type: choice, values: ["treadmill", "rower", "bike", "cross trainer", "cable station", "leg press"]}
  fault: {type: choice, values: ["no power", "noise", "frayed cable", "torn padding", "screen"]}
  machine_number: {type: number, description: "number on the machine's label"}
  floor: {type: number}
  brand: {type: text}
  noticed_at: {type: time}
  reported_to: {type: text, description: "staff member already told"}
  member: {type: text}
  anyone_hurt: {type: boolean}
