description: "Add sports equipment to a flight"
slots:
  equipment: {type: choice, values: ["bicycle", "skis", "golf clubs", "surfboard", "diving gear", "fishing rods"]}
  pieces: {type: number}
  weight_kg: {type: number, description: "per piece"}
  length_cm: {type: number}
  leg: {type: choice, values: ["outbound", "return", "both"]}
  packed_in: {type: text, description: "container"}
  has_battery: {type: boolean, description: "contains a lithium battery"}
  pnr: {type: text}
