description: "Council concessionary bus pass"
slots:
  holder: {type: text}
  eligibility: {type: choice, values: ["older person", "disability", "veteran", "young person"]}
  request: {type: choice, values: ["new", "renew", "replace"]}
  birth_date: {type: date}
  card_expiry: {type: date}
  proof_document: {type: text, description: "document offered as evidence", examples: ["passport"]}
  companion: {type: boolean, description: "needs someone to travel with them"}
  collect_at: {type: text, description: "library or office for collection"}
