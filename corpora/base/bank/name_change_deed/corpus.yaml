description: "Legal change of name service"
slots:
  current_name: {type: text}
  new_name: {type: text}
  reason: {type: choice, values: ["marriage", "divorce", "gender transition", "religion", "personal preference"]}
  title: {type: choice, description: "new title", values: ["Mr", "Mrs", "Ms", "Mx", "Dr"]}
  copies: {type: number, description: "certified copies"}
  for_minor: {type: boolean, description: "the person is under 18"}
  delivery: {type: choice, values: ["standard", "next day", "collect"]}
  signing_date: {type: date}
