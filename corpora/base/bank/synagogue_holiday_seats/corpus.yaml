description: "Synagogue High Holiday seat reservations"
slots:
  family_name: {type: text, description: "name the seats are under"}
  sit_near: {type: text, description: "person they want to be seated near"}
  holiday: {type: choice, values: ["Rosh Hashanah", "Yom Kippur", "both"]}
  seating: {type: choice, values: ["front", "middle", "back", "balcony"]}
  adult_seats: {type: number}
  child_seats: {type: number}
  is_member: {type: boolean}
  email: {type: email}
