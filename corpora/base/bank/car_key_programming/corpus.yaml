description: "Mobile car key service"
slots:
  situation: {type: choice, values: ["all keys lost", "spare", "locked in", "snapped", "remote dead"]}
  key_style: {type: choice, values: ["plain", "flip", "keyless"]}
  car: {type: text, description: "make or model"}
  year: {type: number}
  keys_wanted: {type: number}
  where: {type: text, description: "location of the car"}
  has_logbook: {type: boolean, description: "can prove ownership"}
  meet_time: {type: time}
