description: "Challenge a parking ticket"
slots:
  notice_number: {type: text}
  street: {type: text, description: "where the ticket was issued"}
  ground: {type: choice, description: "basis of the challenge", values: ["paid already", "unclear signs", "broken machine", "breakdown", "medical emergency", "not my vehicle"]}
  parked_at: {type: time, description: "when the driver parked"}
  ticketed_at: {type: time, description: "time printed on the ticket"}
  fine: {type: number, description: "amount demanded"}
  has_photos: {type: boolean}
  hearing: {type: choice, description: "how the appeal is heard", values: ["written", "phone", "in person"]}
