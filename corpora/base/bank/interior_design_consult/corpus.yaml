description: "Interior designer's enquiry assistant"
slots:
  room: {type: choice, values: ["kitchen", "bedroom", "living room", "bathroom", "nursery", "home office"]}
  look: {type: choice, values: ["scandinavian", "industrial", "traditional", "coastal", "maximalist"]}
  loved_material: {type: text}
  disliked_material: {type: text}
  budget: {type: number}
  visit_date: {type: date}
  finish_date: {type: date, description: "when the room must be done"}
  keep_furniture: {type: boolean, description: "existing furniture stays"}
