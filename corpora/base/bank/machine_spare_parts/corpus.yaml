description: "OEM spare parts desk for industrial compressors"
slots:
  model: {type: text}
  serial: {type: text}
  part_group: {type: choice, values: ["filter", "belt", "valve", "bearing", "controller", "seal"]}
  shipping: {type: choice, values: ["ground", "next day", "collect"]}
  quantity: {type: number}
  running_hours: {type: number, description: "hour meter reading"}
  contact_phone: {type: phone}
  machine_down: {type: boolean, description: "production is stopped"}
