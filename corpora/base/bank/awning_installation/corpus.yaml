description: "Patio awning and shade installation"
slots:
  product: {type: choice, values: ["retractable awning", "pergola", "shade sail", "door canopy"]}
  operation: {type: choice, values: ["manual", "motorised"]}
  facing: {type: choice, description: "direction the wall faces", values: ["north", "south", "east", "west"]}
  fabric_colour: {type: text}
  width_m: {type: number, description: "along the wall"}
  projection_m: {type: number, description: "out from the wall"}
  heater: {type: boolean, description: "add a heater"}
  survey_date: {type: date}
