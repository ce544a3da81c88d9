description: "Outboard motor servicing at a boatyard"
slots:
  engine_make: {type: text}
  boat_name: {type: text}
  horsepower: {type: number}
  engine_hours: {type: number, description: "running hours"}
  job: {type: choice, values: ["annual service", "winterise", "no start", "overheating", "propeller"]}
  water: {type: choice, description: "where it is used", values: ["salt", "fresh"]}
  boat_afloat: {type: boolean, description: "the boat is in the water now"}
  due_date: {type: date, description: "needed back by"}
