description: "Mobile shearing contractor"
slots:
  service: {type: choice, values: ["full shear", "crutching", "foot trimming", "dipping"]}
  breed: {type: text}
  ewes: {type: number, description: "number of females"}
  rams: {type: number, description: "number of males"}
  has_power: {type: boolean, description: "mains electricity at the pens"}
  wool: {type: choice, description: "what happens to the fleeces", values: ["keep", "sell", "dispose"]}
  day: {type: date}
  arrival: {type: time}
