description: "Apply for a new mains water connection"
slots:
  site: {type: text, description: "address to be connected"}
  plumber: {type: text, description: "firm laying the private pipe"}
  pipe_material: {type: text}
  use: {type: choice, values: ["single home", "multiple homes", "commercial", "livestock", "temporary"]}
  pipe_length: {type: number, description: "metres from the main"}
  pipe_diameter: {type: number, description: "millimetres"}
  needed_by: {type: date}
  self_dig: {type: boolean, description: "customer digs their own trench"}
  sewer: {type: boolean, description: "sewer connection also required"}
