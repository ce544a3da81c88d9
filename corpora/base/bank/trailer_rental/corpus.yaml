description: "Trailer rental yard"
slots:
  trailer: {type: choice, values: ["box", "flatbed", "car transporter", "horsebox", "refrigerated"]}
  tow_vehicle: {type: text, description: "what will pull it"}
  cargo: {type: text}
  cargo_kg: {type: number}
  tow_limit_kg: {type: number, description: "most the vehicle may tow"}
  plug: {type: choice, description: "towing electrics", values: ["7-pin", "13-pin"]}
  straps: {type: boolean, description: "include ratchet straps"}
  day: {type: date}
