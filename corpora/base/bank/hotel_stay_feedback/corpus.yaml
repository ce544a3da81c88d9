description: "Post-stay guest survey"
slots:
  trip_purpose: {type: choice, values: ["business", "holiday", "wedding", "medical", "layover"]}
  worst_aspect: {type: choice, description: "what most needs improving", values: ["cleanliness", "noise", "staff", "wifi", "breakfast", "bed", "parking"]}
  room_rating: {type: number, description: "1 to 5"}
  service_rating: {type: number, description: "1 to 5"}
  staff_praised: {type: text, description: "employee who stood out"}
  checked_in: {type: date}
  checked_out: {type: date}
  would_recommend: {type: boolean}
