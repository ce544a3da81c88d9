description: "Campus bookstore textbook search"
slots:
  subject: {type: text, examples: ["biology", "accounting"]}
  author: {type: text, description: "who wrote the book"}
  instructor: {type: text, description: "who assigned it"}
  edition: {type: number}
  max_price: {type: number}
  acquisition: {type: choice, values: ["buy new", "buy used", "rent", "digital"]}
  access_code: {type: boolean, description: "include the online homework code"}
  need_by: {type: date}
