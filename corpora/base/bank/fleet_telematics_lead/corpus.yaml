description: "Sales assistant for a vehicle tracking company"
slots:
  company: {type: text}
  contact: {type: text}
  van_count: {type: number}
  truck_count: {type: number}
  pain_point: {type: choice, values: ["fuel cost", "theft", "driver safety", "compliance", "routing"]}
  lead_source: {type: choice, description: "how they heard of us", values: ["web search", "referral", "trade show", "radio", "social media"]}
  contract_ends: {type: date, description: "when the present tracking contract expires"}
  trial_start: {type: date}
  wants_cameras: {type: boolean}
