description: "Booth staff dictate leads to a capture bot"
slots:
  visitor: {type: text}
  visitor_company: {type: text}
  assigned_rep: {type: text, description: "our salesperson who follows up"}
  heat: {type: choice, values: ["hot", "warm", "cold"]}
  next_step: {type: choice, values: ["send brochure", "phone call", "site visit", "free sample", "quote"]}
  deal_value: {type: number}
  follow_up_date: {type: date}
  marketing_consent: {type: boolean}
