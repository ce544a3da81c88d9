description: "Day tickets at a fishing lake"
slots:
  species: {type: text, description: "fish the angler is after", examples: ["carp", "trout"]}
  method: {type: choice, values: ["fly", "float", "lure", "ledger"]}
  ticket: {type: choice, values: ["half day", "day", "24 hour", "season"]}
  anglers: {type: number}
  rods: {type: number, description: "rods in total"}
  fish_date: {type: date}
  keep_catch: {type: boolean, description: "takes fish home"}
  lake: {type: text, description: "which water"}
