description: "Private aircraft charter quotes"
slots:
  depart_city: {type: text}
  arrive_city: {type: text}
  outbound: {type: date}
  inbound: {type: date, description: "return date"}
  aircraft: {type: choice, values: ["turboprop", "light jet", "heavy jet", "helicopter"]}
  catering: {type: choice, values: ["snacks", "cold platter", "hot meal"]}
  seats: {type: number}
  empty_leg_ok: {type: boolean, description: "would accept a discounted repositioning flight"}
  callback: {type: phone}
