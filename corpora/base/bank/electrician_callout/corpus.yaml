description: "Domestic electrician"
slots:
  work_type: {type: choice, values: ["sockets", "lighting", "fuse box", "rewire", "safety inspection"]}
  room: {type: text, description: "room where the work is", examples: ["kitchen", "loft"]}
  urgency: {type: choice, description: "how soon", values: ["emergency", "this week", "no rush"]}
  occupant_name: {type: text, description: "person who will let the electrician in"}
  bill_payer: {type: text, description: "person or firm to invoice"}
  power_off: {type: boolean, description: "the property is currently without power"}
  arrival_time: {type: time}
  postcode: {type: text}
