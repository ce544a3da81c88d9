description: "Parachute centre bookings"
slots:
  jump: {type: choice, description: "type of jump", values: ["tandem", "solo static line", "indoor tunnel"]}
  altitude_ft: {type: number, description: "exit height in feet"}
  weight_kg: {type: number, description: "jumper's weight"}
  jump_date: {type: date, description: "preferred day"}
  backup_date: {type: date, description: "fallback day if weather is bad"}
  media: {type: choice, description: "recording", values: ["none", "photos", "video", "both"]}
  medical_condition: {type: boolean, description: "jumper has a condition to declare"}
  charity: {type: text, description: "cause being fundraised for"}
