description: "Fan convention photo ops and autographs"
slots:
  celebrity: {type: text, description: "guest to meet"}
  badge_name: {type: text, description: "attendee"}
  op_type: {type: choice, values: ["autograph", "photo", "meet and greet", "panel seat"]}
  day: {type: choice, values: ["friday", "saturday", "sunday"]}
  item_to_sign: {type: text}
  quantity: {type: number}
  slot: {type: time}
  has_badge: {type: boolean, description: "already has convention admission"}
