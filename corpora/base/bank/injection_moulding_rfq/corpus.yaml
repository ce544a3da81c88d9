description: "Request for quote at a plastics moulder"
slots:
  part_name: {type: text}
  resin: {type: text, description: "plastic material"}
  colour: {type: text}
  first_order_qty: {type: number}
  annual_volume: {type: number, description: "expected parts per year"}
  finish: {type: choice, values: ["gloss", "matte", "textured"]}
  market: {type: choice, description: "end use", values: ["automotive", "medical", "toys", "food packaging", "electronics"]}
  has_tooling: {type: boolean, description: "customer already has a mould"}
  samples_by: {type: date}
