description: "Street lighting and traffic signal faults"
slots:
  asset: {type: choice, description: "what is faulty", values: ["street light", "traffic signal", "lit bollard", "zebra beacon"]}
  fault: {type: choice, values: ["out", "flickering", "on in daytime", "leaning", "exposed wires"]}
  road: {type: text, description: "road it is on"}
  cross_street: {type: text, description: "nearest side road"}
  column_id: {type: text, description: "number painted on the post"}
  units_affected: {type: number, description: "how many are faulty"}
  first_noticed: {type: date}
  wants_updates: {type: boolean}
