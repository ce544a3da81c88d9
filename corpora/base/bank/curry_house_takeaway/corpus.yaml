description: "Indian takeaway phone and chat orders"
slots:
  dish: {type: text, description: "curry ordered", examples: ["korma", "rogan josh"]}
  protein: {type: choice, values: ["chicken", "lamb", "prawn", "paneer", "vegetable"]}
  heat: {type: choice, description: "spice level", values: ["mild", "medium", "hot"]}
  rice_count: {type: number, description: "portions of rice"}
  naan_count: {type: number, description: "naan breads"}
  is_delivery: {type: boolean, description: "deliver rather than collect"}
  ready_time: {type: time, description: "when the food is wanted"}
  address: {type: text, description: "street address"}
