description: "Wearables shop bot"
slots:
  activity: {type: text, description: "sport it will mostly track", examples: ["running", "golf"]}
  strap_material: {type: text}
  phone_os: {type: choice, description: "the shopper's phone", values: ["iPhone", "Android"]}
  face_shape: {type: choice, values: ["round", "square"]}
  battery_days: {type: number, description: "minimum battery life"}
  case_mm: {type: number, description: "case size"}
  cellular: {type: boolean, description: "works without a phone nearby"}
  ecg: {type: boolean, description: "heart rhythm readings"}
