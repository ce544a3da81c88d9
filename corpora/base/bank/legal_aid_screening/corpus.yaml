description: "Free legal aid eligibility screening"
slots:
  matter: {type: choice, description: "area of law", values: ["eviction", "debt", "immigration", "domestic abuse", "benefits", "criminal"]}
  monthly_income: {type: number}
  savings: {type: number}
  household: {type: choice, description: "people in the home", values: ["1", "2", "3-4", "5+"]}
  language: {type: text, description: "preferred language"}
  county: {type: text}
  court_date: {type: date}
  papers_served: {type: boolean, description: "has received court papers"}
