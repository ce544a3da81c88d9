description: "Text-to-bid assistant at a fundraising gala"
slots:
  prize: {type: text, description: "the lot being bid on"}
  bid: {type: number, description: "bid to place now"}
  proxy_max: {type: number, description: "highest automatic bid"}
  table: {type: number}
  bidder: {type: text}
  anonymous: {type: boolean, description: "hide the name on the leaderboard"}
  payment: {type: choice, values: ["card", "invoice", "bank transfer"]}
  outbid_alerts: {type: boolean}
