description: "Amend a car-train crossing through a tunnel"
slots:
  outbound_date: {type: date}
  return_date: {type: date}
  crossing_time: {type: time, description: "outbound departure"}
  fuel: {type: choice, values: ["petrol", "diesel", "electric", "lpg"]}
  height: {type: choice, description: "vehicle height", values: ["under 1.85m", "over 1.85m"]}
  towing: {type: text, description: "what is being towed"}
  fare: {type: choice, values: ["day trip", "standard", "flexible"]}
  roof_box: {type: boolean}
