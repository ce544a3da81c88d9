description: "In-stay requests to change departure or room"
slots:
  room_no: {type: text, description: "current room"}
  request: {type: choice, values: ["late checkout", "extra night", "room move", "early departure"]}
  leave_room_at: {type: time, description: "when the guest vacates the room"}
  taxi_at: {type: time, description: "when a taxi should come"}
  issue: {type: choice, description: "what is wrong with the room", values: ["noise", "smell", "temperature", "too small", "no view"]}
  surname: {type: text}
  store_bags: {type: boolean, description: "hotel keeps the luggage afterwards"}
  loyalty_tier: {type: choice, values: ["none", "silver", "gold", "platinum"]}
