description: "Eyelash studio bookings"
slots:
  service: {type: choice, values: ["full set", "infill", "lift", "tint", "removal"]}
  look: {type: choice, values: ["natural", "cat eye", "dramatic"]}
  length_mm: {type: number, description: "lash length"}
  technician: {type: text}
  client: {type: text}
  last_visit: {type: date}
  booking_day: {type: date}
  wears_contacts: {type: boolean}
