description: "Home hair colour advisor"
slots:
  current_shade: {type: text, description: "hair colour now"}
  target_shade: {type: text, description: "hair colour the shopper wants"}
  permanence: {type: choice, values: ["temporary", "semi-permanent", "permanent"]}
  hair_length: {type: choice, values: ["short", "medium", "long"]}
  cover_grey: {type: boolean, description: "needs grey coverage"}
  previously_bleached: {type: boolean}
  box_count: {type: number}
