description: "Ordering a personal alarm for an older person"
slots:
  wearer: {type: text, description: "Person who will wear the alarm"}
  keyholder: {type: text, description: "Nearby person with a key"}
  device: {type: choice, description: "Style of alarm", values: ["pendant", "wristband", "belt clip", "wall button"]}
  connection: {type: choice, description: "How the base unit connects", values: ["landline", "broadband", "cellular"]}
  wearer_phone: {type: phone, description: "Wearer's own number"}
  keyholder_phone: {type: phone, description: "Keyholder's number"}
  auto_fall_detection: {type: boolean, description: "Alarm triggers itself after a fall"}
  install_date: {type: date}
