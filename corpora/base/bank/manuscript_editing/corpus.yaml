description: "Freelance editor's intake assistant for manuscripts"
slots:
  book_title: {type: text}
  genre: {type: text}
  pen_name: {type: text, description: "name on the cover"}
  legal_name: {type: text, description: "name for the contract"}
  edit_level: {type: choice, values: ["developmental", "copy edit", "proofread", "assessment"]}
  spelling: {type: choice, values: ["US", "UK", "Canadian", "Australian"]}
  word_count: {type: number}
  submit_date: {type: date, description: "when the manuscript will be sent"}
  published_before: {type: boolean}
