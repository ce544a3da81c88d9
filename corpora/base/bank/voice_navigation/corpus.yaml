description: "In-car navigation assistant"
slots:
  origin: {type: text, description: "starting point"}
  destination: {type: text}
  depart_at: {type: time}
  arrive_by: {type: time}
  route_type: {type: choice, values: ["fastest", "shortest", "scenic", "eco"]}
  stop_type: {type: choice, description: "stop to add on the way", values: ["fuel", "coffee", "restroom", "groceries", "cash machine", "pharmacy"]}
  allow_tolls: {type: boolean, description: "toll roads may be used"}
