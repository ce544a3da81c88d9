description: "Preference centre bot for a publisher's mailings"
slots:
  old_email: {type: email, description: "address on file"}
  new_email: {type: email}
  interest: {type: text, description: "subject they want more of"}
  frequency: {type: choice, values: ["daily", "weekly", "monthly", "never"]}
  format: {type: choice, values: ["html", "plain text", "audio"]}
  language: {type: choice, values: ["english", "spanish", "french", "german"]}
  snooze_until: {type: date}
  partner_offers: {type: boolean}
