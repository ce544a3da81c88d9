description: "Police lost and found property desk"
slots:
  report_kind: {type: choice, description: "whether the caller lost or found the item", values: ["lost", "found"]}
  item: {type: text, description: "the object", examples: ["wallet", "ring"]}
  material: {type: text, description: "what it is made of"}
  location: {type: text, description: "where it was lost or found"}
  day: {type: date}
  estimated_value: {type: number, description: "worth of the item itself"}
  cash_inside: {type: number, description: "cash contained in it"}
  has_id: {type: boolean, description: "something on or in it names the owner"}
