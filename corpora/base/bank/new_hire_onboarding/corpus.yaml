description: "HR bot where managers register a new starter"
slots:
  new_hire: {type: text}
  buddy: {type: text, description: "colleague who shows them around"}
  office_city: {type: text}
  contract: {type: choice, values: ["permanent", "fixed term", "intern", "contractor"]}
  shirt_size: {type: choice, description: "size for the welcome kit", values: ["S", "M", "L", "XL"]}
  signed_on: {type: date, description: "day the contract was signed"}
  first_day: {type: date}
  has_direct_reports: {type: boolean, description: "the new hire will manage people"}
