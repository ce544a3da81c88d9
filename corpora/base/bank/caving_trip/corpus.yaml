description: "Guided cave and mine visits"
slots:
  route: {type: choice, values: ["show cave", "wild caving", "underground boat", "zip line"]}
  cave: {type: text, description: "site name"}
  claustrophobic: {type: boolean}
  own_boots: {type: boolean}
  people: {type: number}
  boot_size: {type: number, description: "lead visitor's shoe size"}
  date: {type: date}
  time: {type: time}
