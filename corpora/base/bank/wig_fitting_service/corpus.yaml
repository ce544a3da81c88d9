description: "Wig fitting for people with medical hair loss"
slots:
  length: {type: choice, values: ["pixie", "bob", "shoulder", "long"]}
  fibre: {type: choice, description: "what the wig is made of", values: ["synthetic", "human hair", "blend"]}
  texture: {type: choice, values: ["straight", "wavy", "curly"]}
  wig_colour: {type: text, description: "colour wanted"}
  natural_colour: {type: text, description: "client's own hair colour"}
  head_cm: {type: number, description: "head circumference"}
  budget: {type: number}
  fitting_date: {type: date}
  has_voucher: {type: boolean, description: "has a hospital wig voucher"}
