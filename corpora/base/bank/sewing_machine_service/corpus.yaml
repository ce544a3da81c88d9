description: "Sewing machine repair workshop"
slots:
  machine_kind: {type: choice, values: ["domestic", "overlocker", "industrial", "antique", "embroidery"]}
  fault: {type: choice, values: ["tension", "skipped stitches", "not feeding", "jammed", "pedal"]}
  brand: {type: text}
  fabric: {type: text, description: "what was being sewn"}
  bring_in: {type: date}
  want_back: {type: date}
  full_service: {type: boolean, description: "add a clean and oil"}
  phone: {type: phone}
