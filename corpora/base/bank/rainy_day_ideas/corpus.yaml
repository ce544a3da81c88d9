description: "Local what's-on assistant for things to do"
slots:
  location: {type: text}
  mood: {type: choice, description: "kind of outing", values: ["active", "cultural", "relaxing", "thrilling", "creative"]}
  company: {type: choice, values: ["alone", "date", "friends", "kids"]}
  hobby: {type: text, description: "a specific interest"}
  indoors: {type: boolean, description: "must be indoors"}
  free_from: {type: time}
  free_until: {type: time}
  budget: {type: number, description: "per person"}
  when: {type: date}
