description: "City bike messenger app"
slots:
  sender: {type: text, description: "name of the person handing it over"}
  recipient: {type: text}
  pickup_street: {type: text}
  drop_street: {type: text}
  item: {type: text, description: "what is being carried"}
  size: {type: choice, values: ["envelope", "shoebox", "large"]}
  signature: {type: boolean}
  pickup_time: {type: time}
