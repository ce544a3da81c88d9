description: "Book a children's shoe fitting"
slots:
  child_name: {type: text}
  adult_name: {type: text, description: "who is bringing the child"}
  age: {type: number, description: "child's age in years"}
  last_size: {type: number, description: "shoe size at the previous fitting"}
  shoe_type: {type: choice, values: ["first walkers", "school shoes", "trainers", "wellies", "sandals"]}
  fastening: {type: choice, values: ["laces", "velcro", "buckle", "slip-on"]}
  date: {type: date}
  time: {type: time}
  quiet_session: {type: boolean, description: "low-noise appointment"}
