description: "Knitting yarn orders"
slots:
  fibre: {type: text, examples: ["merino", "cotton"]}
  shade: {type: text}
  project: {type: text, description: "what is being made"}
  weight: {type: choice, description: "yarn thickness", values: ["lace", "sock", "DK", "aran", "chunky"]}
  skeins: {type: number}
  needle_mm: {type: number, description: "needle size to add to the order"}
  machine_washable: {type: boolean}
  wind_into_balls: {type: boolean}
