description: "Utility priority services register for vulnerable customers"
slots:
  customer: {type: text, description: "person who needs support"}
  nominee: {type: text, description: "trusted person to contact on their behalf"}
  need: {type: choice, description: "main reason", values: ["elderly", "sight loss", "hearing loss", "medical equipment", "young children", "mobility"]}
  bill_format: {type: choice, values: ["standard", "large print", "braille", "audio"]}
  equipment: {type: text, description: "medical device that relies on power"}
  customer_phone: {type: phone}
  nominee_phone: {type: phone}
  lives_alone: {type: boolean}
