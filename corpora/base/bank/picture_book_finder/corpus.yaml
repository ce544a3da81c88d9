description: "Children's bookshop helper"
slots:
  reader_age: {type: choice, values: ["baby", "preschool", "early reader", "middle grade", "teen"]}
  topic: {type: text, description: "what the book should be about"}
  language: {type: text}
  illustrator: {type: text}
  writer: {type: text}
  binding: {type: choice, values: ["board", "paperback", "hardback"]}
  rhyming: {type: boolean}
  copies: {type: number}
