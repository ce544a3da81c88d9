description: "National fraud reporting desk"
slots:
  contact_method: {type: choice, description: "how the scammer made contact", values: ["phone call", "text message", "email", "social media", "doorstep"]}
  scam_type: {type: choice, values: ["romance", "investment", "impersonation", "shopping", "lottery"]}
  claimed_company: {type: text, description: "organisation the scammer pretended to be from"}
  victim_bank: {type: text, description: "the victim's own bank"}
  amount_lost: {type: number, description: "money actually paid"}
  scammer_phone: {type: phone, description: "number the scammer used"}
  callback_phone: {type: phone, description: "number to reach the victim"}
  bank_informed: {type: boolean}
