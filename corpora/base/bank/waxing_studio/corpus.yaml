description: "Hair removal studio bookings"
slots:
  area: {type: choice, description: "Body area to be treated", values: ["legs", "underarms", "eyebrows", "upper lip", "back", "bikini", "chest"]}
  method: {type: choice, description: "Hair removal method", values: ["wax", "sugaring", "threading", "laser"]}
  client: {type: text, description: "Client's name"}
  therapist: {type: text, description: "Preferred therapist"}
  appointment_day: {type: date}
  last_treatment: {type: date, description: "When the area was last treated"}
  start: {type: time, description: "Appointment time"}
  sensitive_skin: {type: boolean}
