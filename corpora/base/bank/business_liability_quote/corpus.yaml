description: "Public liability insurance for small businesses"
slots:
  trade: {type: text, description: "what the business does", examples: ["florist", "roofer"]}
  businessName: {type: text}
  structure: {type: choice, description: "legal form", values: ["sole trader", "partnership", "limited company", "charity"]}
  coverLevel: {type: choice, values: ["1m", "2m", "5m", "10m"]}
  employees: {type: number, description: "staff, not counting the owner"}
  yearsTrading: {type: number}
  worksAtHeight: {type: boolean, description: "works more than two metres up"}
  priorClaims: {type: boolean, description: "any claims in the past five years"}
