description: "Procurement bot setting up a sourcing event"
slots:
  category: {type: text, description: "what is being sourced"}
  incumbent: {type: text, description: "current supplier"}
  challenger: {type: text, description: "new supplier to invite"}
  event_type: {type: choice, values: ["information request", "quote request", "reverse auction"]}
  top_criterion: {type: choice, values: ["cost", "quality", "speed", "sustainability"]}
  min_bidders: {type: number}
  opens_on: {type: date}
  closes_on: {type: date}
  sealed_bids: {type: boolean, description: "bids stay hidden until the close"}
