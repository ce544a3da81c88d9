description: "Office mailroom bot for outgoing post"
slots:
  sender: {type: text}
  addressee: {type: text}
  destination_city: {type: text}
  item_type: {type: choice, values: ["letter", "large envelope", "parcel", "tube"]}
  service: {type: choice, values: ["economy", "tracked", "overnight"]}
  weight_grams: {type: number}
  item_count: {type: number}
  collect_at: {type: time, description: "when to collect from the desk"}
  personal: {type: boolean, description: "private mail, charged to the employee"}
