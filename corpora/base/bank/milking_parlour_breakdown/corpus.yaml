description: "Dairy equipment emergency line"
slots:
  equipment: {type: choice, description: "failed equipment", values: ["vacuum pump", "bulk tank", "pulsator", "feeder", "wash system"]}
  parlour_layout: {type: choice, values: ["herringbone", "rotary", "robot"]}
  farm: {type: text}
  caller: {type: text}
  herd_size: {type: number, description: "cows in milk"}
  unit_count: {type: number, description: "milking points"}
  next_milking: {type: time}
  can_still_milk: {type: boolean}
