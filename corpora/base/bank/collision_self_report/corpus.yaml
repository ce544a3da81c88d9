description: "Report a minor road collision to the police"
slots:
  road: {type: text}
  own_plate: {type: text, description: "reporter's registration"}
  other_plate: {type: text, description: "other vehicle's registration"}
  other_party: {type: choice, description: "what the reporter collided with", values: ["car", "lorry", "bus", "cyclist", "animal", "street furniture"]}
  weather: {type: choice, values: ["dry", "rain", "fog", "ice"]}
  speed_mph: {type: number, description: "reporter's speed"}
  time: {type: time}
  details_exchanged: {type: boolean}
  injuries: {type: boolean}
