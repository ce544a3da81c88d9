description: "Tell the bank that a card will be used abroad"
slots:
  destination: {type: text, description: "country being visited"}
  stopover: {type: text, description: "country passed through on the way"}
  leave: {type: date}
  back: {type: date}
  cards: {type: choice, description: "which cards", values: ["debit", "credit", "both"]}
  purpose: {type: choice, values: ["holiday", "work", "study", "family visit"]}
  daily_atm_limit: {type: number}
  reachable: {type: boolean, description: "usual mobile will work while away"}
