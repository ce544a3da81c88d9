description: "Agricultural dealer field service"
slots:
  machine: {type: choice, values: ["combine", "forager", "telehandler", "drill", "quad bike"]}
  system: {type: choice, description: "failed system", values: ["engine", "hydraulics", "transmission", "electrics", "belts"]}
  make: {type: text}
  field_name: {type: text, description: "where the machine is"}
  hours: {type: number, description: "machine hours"}
  acres_left: {type: number, description: "work remaining"}
  blocking_road: {type: boolean}
  driver_phone: {type: phone}
  office_phone: {type: phone}
