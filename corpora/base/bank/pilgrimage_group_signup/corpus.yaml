description: "Diocesan pilgrimage office"
slots:
  shrine: {type: text, description: "destination", examples: ["Lourdes", "Knock"]}
  departure_city: {type: text}
  pilgrim: {type: text}
  room_with: {type: text, description: "requested room-mate"}
  role: {type: choice, values: ["pilgrim", "assisted pilgrim", "nurse", "helper", "clergy", "musician"]}
  travel: {type: choice, values: ["air", "coach", "rail", "own way"]}
  deposit: {type: number}
  depart_date: {type: date}
  has_insurance: {type: boolean}
