description: "Driveway resurfacing quote"
slots:
  current_surface: {type: text, description: "what is there now"}
  new_surface: {type: text, description: "what the customer wants"}
  slope: {type: choice, values: ["flat", "gentle", "steep"]}
  edging: {type: choice, values: ["none", "brick", "stone", "metal"]}
  car_spaces: {type: number, description: "cars it should hold"}
  area_m2: {type: number}
  has_drain: {type: boolean, description: "there is existing drainage"}
  quote_time: {type: time, description: "time of the estimator's visit"}
