description: "Harbour water taxi"
slots:
  from_pier: {type: text}
  to_pier: {type: text}
  pickup_time: {type: time}
  riders: {type: number}
  suitcases: {type: number}
  service: {type: choice, values: ["shared", "private"]}
  payment: {type: choice, values: ["cash", "card", "hotel account"]}
  round_trip: {type: boolean}
