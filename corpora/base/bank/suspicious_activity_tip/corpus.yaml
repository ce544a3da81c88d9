description: "Police tip line for ongoing neighbourhood problems"
slots:
  activity: {type: choice, values: ["drug dealing", "street racing", "prowling", "illegal dumping", "public drinking"]}
  location: {type: text}
  clothing: {type: text, description: "most noticeable garment"}
  people_count: {type: number}
  vehicle_count: {type: number}
  usual_time: {type: time}
  frequency: {type: choice, values: ["once", "weekly", "daily"]}
  anonymous: {type: boolean}
