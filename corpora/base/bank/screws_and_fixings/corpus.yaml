description: "Trade counter for screws and fixings"
slots:
  fixing: {type: text, description: "kind of fixing", examples: ["wood screws", "coach bolts"]}
  substrate: {type: text, description: "what it goes into"}
  length_mm: {type: number}
  diameter_mm: {type: number}
  quantity: {type: number}
  drive: {type: choice, description: "head recess", values: ["cross", "slotted", "torx", "hex"]}
  finish: {type: choice, values: ["zinc", "stainless", "brass", "black"]}
  add_plugs: {type: boolean, description: "include wall plugs"}
