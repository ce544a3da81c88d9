description: "Metal finishing shop taking a coating job"
slots:
  part: {type: text}
  current_colour: {type: text}
  new_colour: {type: text}
  metal: {type: choice, values: ["steel", "aluminium", "cast iron", "brass"]}
  sheen: {type: choice, values: ["gloss", "satin", "matt"]}
  piece_count: {type: number}
  drop_off: {type: date}
  collect: {type: date}
  outdoor_use: {type: boolean}
