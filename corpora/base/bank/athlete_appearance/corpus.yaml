description: "Sports celebrity and mascot appearances at events"
slots:
  who: {type: text, description: "athlete or mascot requested"}
  booker: {type: text, description: "person enquiring"}
  role: {type: choice, description: "what they will do", values: ["speech", "autographs", "coaching clinic", "prize giving", "video message"]}
  audience: {type: choice, values: ["children", "staff", "fans", "donors"]}
  fee_limit: {type: number}
  attendance: {type: number}
  event_day: {type: date}
  travel_paid: {type: boolean, description: "organiser covers travel on top"}
