description: "Phone and tablet repair shop"
slots:
  device_kind: {type: choice, values: ["phone", "tablet", "smartwatch", "e-reader"]}
  problem: {type: choice, description: "what needs fixing", values: ["screen", "battery", "charging port", "water damage", "camera", "speaker"]}
  part_grade: {type: choice, description: "quality of replacement part", values: ["original", "aftermarket"]}
  backed_up: {type: boolean, description: "data is backed up"}
  branch: {type: text, description: "shop to visit"}
  own_number: {type: phone, description: "number of the broken device"}
  contact_number: {type: phone, description: "number to ring when it is ready"}
