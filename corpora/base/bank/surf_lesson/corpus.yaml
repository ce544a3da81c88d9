description: "Surf school day sessions"
slots:
  beach: {type: text}
  ability: {type: choice, values: ["first timer", "improver", "experienced"]}
  board: {type: choice, values: ["foam", "longboard", "shortboard", "bodyboard"]}
  private: {type: boolean, description: "one-to-one instead of a group"}
  can_swim: {type: boolean, description: "can swim 50 metres"}
  surfers: {type: number}
  wetsuits: {type: number, description: "wetsuits to hire"}
  session_time: {type: time}
