description: "Campus night escort service"
slots:
  from_place: {type: text}
  to_place: {type: text}
  mode: {type: choice, values: ["walk", "cart", "van"]}
  affiliation: {type: choice, values: ["student", "staff", "visitor"]}
  pickup_time: {type: time}
  party_size: {type: number}
  clothing: {type: text, description: "what the requester is wearing, to recognise them"}
  phone: {type: phone}
  alone_now: {type: boolean}
