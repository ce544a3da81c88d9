description: "Haberdashery fabric orders"
slots:
  cloth: {type: text, description: "kind of fabric", examples: ["linen", "jersey"]}
  print: {type: text, description: "design on it"}
  purpose: {type: choice, values: ["dressmaking", "curtains", "upholstery", "quilting"]}
  metres: {type: number, description: "length to cut"}
  width_cm: {type: number, description: "width of the bolt"}
  matching_thread: {type: boolean}
  continuous: {type: boolean, description: "must be one uncut length"}
  postcode: {type: text}
