description: "Charity gala silent auction bids"
slots:
  lot: {type: text, description: "item being bid on", examples: ["hamper", "signed shirt"]}
  bidder: {type: text}
  opening_bid: {type: number, description: "bid to place now"}
  max_bid: {type: number, description: "ceiling for automatic bidding"}
  table_number: {type: number}
  notify_by: {type: choice, description: "how to be told when outbid", values: ["text", "call", "table runner"]}
  fulfilment: {type: choice, description: "how the prize is received", values: ["take tonight", "ship", "collect later"]}
  anonymous: {type: boolean, description: "hide the name on the leaderboard"}
