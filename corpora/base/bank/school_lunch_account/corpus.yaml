description: "School cafeteria account top-ups and limits"
slots:
  pupilName: {type: text}
  topUp: {type: number, description: "amount to add now"}
  dailyCap: {type: number, description: "most the pupil can spend in a day"}
  blockedItem: {type: text, description: "item the pupil may not buy", examples: ["cookies", "energy drinks"]}
  payWith: {type: choice, values: ["card", "bank", "cash", "wallet app"]}
  alertBy: {type: choice, description: "how low-balance alerts are sent", values: ["text", "email", "none"]}
  autoReload: {type: boolean, description: "top up automatically"}
  effectiveDate: {type: date, description: "when the changes start"}
