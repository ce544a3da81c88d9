description: "Charity that sends books to people in hospital or prison"
slots:
  recipient: {type: text, description: "who receives the parcel"}
  sender: {type: text, description: "who is asking"}
  genre: {type: text, description: "kind of book wanted", examples: ["westerns", "poetry"]}
  avoid_genre: {type: text, description: "kind of book not wanted"}
  institution: {type: choice, description: "where the recipient is", values: ["prison", "hospital", "care home", "refuge"]}
  format: {type: choice, values: ["paperback", "hardback", "large print", "audio"]}
  book_count: {type: number}
  send_by: {type: date}
  used_ok: {type: boolean, description: "second-hand copies are acceptable"}
