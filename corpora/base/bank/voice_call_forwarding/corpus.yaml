description: "Business phone assistant setting call forwarding"
slots:
  source_number: {type: phone, description: "line being forwarded"}
  target_number: {type: phone}
  condition: {type: choice, description: "when to forward", values: ["always", "busy", "no answer", "after hours"]}
  fallback: {type: choice, description: "if the target doesn't pick up", values: ["voicemail", "receptionist", "hang up"]}
  ring_count: {type: number}
  until: {type: date}
  target_person: {type: text, description: "who receives the calls"}
  announce: {type: boolean, description: "tell callers they are being forwarded"}
