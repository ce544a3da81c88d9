description: "Access platform hire"
slots:
  machine: {type: choice, values: ["scissor lift", "boom", "truck mount", "spider"]}
  ground: {type: choice, description: "surface it stands on", values: ["indoor floor", "tarmac", "grass", "rough"]}
  working_height: {type: number, description: "metres up"}
  outreach: {type: number, description: "metres sideways"}
  operator_card: {type: boolean, description: "hirer holds an IPAF card"}
  harness: {type: boolean, description: "include a harness"}
  on_hire: {type: date}
  off_hire: {type: date}
