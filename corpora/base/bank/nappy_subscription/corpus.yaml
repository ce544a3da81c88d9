description: "Recurring nappy and wipes deliveries"
slots:
  style: {type: choice, values: ["taped", "pull-up", "cloth", "swim"]}
  size: {type: number, description: "nappy size"}
  nappy_packs: {type: number}
  wipe_packs: {type: number}
  brand: {type: text}
  interval: {type: choice, values: ["weekly", "fortnightly", "monthly"]}
  overnight: {type: boolean, description: "extra-absorbent night version"}
  next_delivery: {type: date}
