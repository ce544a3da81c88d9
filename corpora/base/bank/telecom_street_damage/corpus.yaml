description: "Report damaged telecoms equipment in the street"
slots:
  equipment: {type: choice, values: ["pole", "overhead cable", "cabinet", "manhole cover"]}
  cause: {type: choice, values: ["storm", "vehicle", "vandalism", "digging", "wear"]}
  street: {type: text}
  town: {type: text}
  landmark: {type: text, description: "nearby feature", examples: ["pub", "school"]}
  seen_at: {type: time}
  danger: {type: boolean, description: "a risk to the public"}
  service_lost: {type: boolean, description: "the caller's own service is down"}
