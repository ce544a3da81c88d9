description: "Wildlife boat trips"
slots:
  trip_date: {type: date}
  sailing: {type: choice, description: "which departure", values: ["sunrise", "midday", "sunset"]}
  boat: {type: choice, description: "vessel", values: ["rib", "catamaran", "sailing yacht"]}
  adult_tickets: {type: number}
  child_tickets: {type: number}
  seasick: {type: boolean, description: "someone in the party gets seasick"}
  hopes_to_see: {type: text, description: "animal the guest most wants to see", examples: ["orcas", "puffins"]}
  lead_name: {type: text}
