description: "Vehicle transport quote"
slots:
  originCity: {type: text}
  destinationCity: {type: text}
  bodyStyle: {type: choice, values: ["sedan", "SUV", "pickup", "convertible", "minivan"]}
  carrier: {type: choice, description: "trailer type", values: ["open", "enclosed"]}
  runs: {type: boolean, description: "vehicle starts and drives"}
  readyDate: {type: date, description: "first day it can be picked up"}
  deliverBy: {type: date}
  phone: {type: phone}
