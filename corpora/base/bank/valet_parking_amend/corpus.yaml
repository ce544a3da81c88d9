description: "Airport valet parking amendments"
slots:
  plate: {type: text, description: "vehicle registration"}
  car_make: {type: text, examples: ["Toyota", "Audi"]}
  drop_date: {type: date, description: "day the car is left"}
  pickup_date: {type: date, description: "day the car is collected"}
  drop_time: {type: time}
  landing_time: {type: time, description: "return flight's arrival"}
  terminal: {type: choice, values: ["north", "south"]}
  wash: {type: choice, description: "cleaning add-on", values: ["none", "exterior", "full valet"]}
  electric: {type: boolean, description: "car needs charging"}
