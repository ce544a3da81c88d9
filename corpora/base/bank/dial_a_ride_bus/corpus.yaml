description: "Dial-a-ride rural bus on demand"
slots:
  rider: {type: text}
  pickup_village: {type: text}
  drop_place: {type: text}
  trip_purpose: {type: choice, values: ["medical", "shopping", "work", "social", "education"]}
  mobility_aid: {type: choice, values: ["none", "stick", "walking frame", "wheelchair"]}
  day: {type: date}
  be_there_by: {type: time}
  collect_again: {type: time, description: "return pickup"}
  bus_pass: {type: boolean, description: "holds a concessionary pass"}
