description: "Writing agency taking a ghostwriting enquiry"
slots:
  subject: {type: text, description: "topic of the piece"}
  byline: {type: text, description: "person credited as the author"}
  contact_name: {type: text, description: "person the agency deals with"}
  format: {type: choice, values: ["book", "speech", "blog post", "white paper", "newsletter"]}
  tone: {type: choice, values: ["humorous", "formal", "inspirational", "conversational"]}
  word_count: {type: number}
  draft_due: {type: date, description: "first draft deadline"}
  final_due: {type: date}
  nda: {type: boolean, description: "confidentiality agreement required"}
