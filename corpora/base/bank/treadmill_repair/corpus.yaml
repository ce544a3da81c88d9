description: "Exercise equipment repair"
slots:
  equipment: {type: choice, values: ["treadmill", "exercise bike", "rower", "elliptical", "weight machine"]}
  issue: {type: choice, values: ["slipping", "squeak", "console", "resistance", "snapped cable"]}
  premises: {type: choice, values: ["home", "gym", "hotel", "school"]}
  brand: {type: text}
  machines: {type: number, description: "how many are faulty"}
  under_warranty: {type: boolean}
  bought: {type: date}
  visit: {type: date}
