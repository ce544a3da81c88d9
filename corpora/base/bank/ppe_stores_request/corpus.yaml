description: "Site stores bot issuing protective equipment"
slots:
  gear: {type: choice, values: ["hard hat", "gloves", "boots", "goggles", "ear defenders", "hi-vis", "respirator", "harness"]}
  reason: {type: choice, values: ["new starter", "damaged", "lost", "expired"]}
  wearer: {type: text, description: "who will wear it"}
  supervisor: {type: text}
  colour: {type: text}
  quantity: {type: number}
  pickup_time: {type: time}
  returning_old: {type: boolean, description: "the old item will be handed in"}
