description: "Bookshop fiction recommendations"
slots:
  genre: {type: text, examples: ["crime", "romance"]}
  liked_author: {type: text, description: "author the reader enjoys"}
  disliked_author: {type: text, description: "author to steer clear of"}
  format: {type: choice, values: ["hardback", "paperback", "ebook", "audio"]}
  mood: {type: choice, description: "tone of the book", values: ["funny", "dark", "uplifting", "sad", "suspenseful"]}
  max_pages: {type: number}
  part_of_series: {type: boolean, description: "whether it should belong to a series"}
