description: "Bot debriefing a sales rep on a closed-lost deal"
slots:
  account: {type: text, description: "the prospect"}
  winner: {type: text, description: "competitor that won"}
  loss_reason: {type: choice, values: ["price", "missing feature", "timing", "relationship", "security review"]}
  stage: {type: choice, description: "furthest stage reached", values: ["discovery", "demo", "proposal", "negotiation"]}
  our_price: {type: number}
  their_price: {type: number, description: "competitor's price"}
  lost_on: {type: date}
  revisit_on: {type: date}
  exec_involved: {type: boolean, description: "one of our executives took part"}
