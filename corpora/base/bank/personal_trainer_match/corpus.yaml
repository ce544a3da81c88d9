description: "Matching a client with a personal trainer"
slots:
  goal: {type: choice, description: "Main training goal", values: ["weight loss", "muscle gain", "endurance", "flexibility", "injury recovery"]}
  venue: {type: choice, description: "Where sessions take place", values: ["gym", "home", "outdoors", "online"]}
  current_weight_kg: {type: number, description: "Weight now"}
  target_weight_kg: {type: number, description: "Weight the client is aiming for"}
  trainer: {type: text, description: "Trainer the client has chosen"}
  sport: {type: text, description: "Sport the client plays", examples: ["rugby", "squash"]}
  session_time: {type: time}
  trained_before: {type: boolean, description: "Has had a personal trainer previously"}
