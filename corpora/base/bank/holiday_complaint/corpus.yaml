description: "In-resort holiday rep: accommodation not as booked"
slots:
  booked_hotel: {type: text, description: "hotel on the confirmation"}
  actual_hotel: {type: text, description: "hotel the guest was taken to"}
  grievance: {type: choice, values: ["building work", "dirty room", "pool closed", "downgrade", "pests", "far from beach"]}
  wants: {type: choice, values: ["move hotel", "compensation", "fly home", "apology"]}
  arrived: {type: date}
  flying_back: {type: date}
  has_photos: {type: boolean}
  told_reception: {type: boolean}
