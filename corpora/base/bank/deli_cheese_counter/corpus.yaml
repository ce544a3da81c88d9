description: "Cheesemonger's order line"
slots:
  cheese: {type: text, description: "named cheese"}
  accompaniment: {type: text, description: "something to go with it", examples: ["crackers", "chutney"]}
  milk: {type: choice, description: "animal the milk comes from", values: ["cow", "goat", "sheep", "buffalo"]}
  strength: {type: choice, values: ["mild", "medium", "strong"]}
  grams: {type: number}
  pasteurised_only: {type: boolean}
  vacuum_pack: {type: boolean}
  collect_on: {type: date}
