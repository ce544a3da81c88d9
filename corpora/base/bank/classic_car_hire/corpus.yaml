description: "Self-drive classic car hire"
slots:
  model: {type: text, description: "car wanted"}
  decade: {type: choice, values: ["1950s", "1960s", "1970s", "1980s"]}
  roof: {type: choice, values: ["soft top", "hard top"]}
  colour: {type: text}
  driver_age: {type: number}
  years_licensed: {type: number}
  penalty_points: {type: boolean, description: "has endorsements on the licence"}
  hire_date: {type: date}
  picnic_hamper: {type: boolean}
