description: "Escalate a complaint to the consumer ombudsman"
slots:
  company: {type: text, description: "business complained about"}
  complainant: {type: text, description: "person complaining"}
  industry: {type: choice, values: ["banking", "insurance", "energy", "telecoms", "water", "postal"]}
  remedy: {type: choice, description: "outcome sought", values: ["apology", "refund", "compensation", "correct records"]}
  first_complained: {type: date, description: "when they first complained to the business"}
  final_response: {type: date, description: "date of the business's final response"}
  claim_amount: {type: number, description: "sum sought"}
  court_case: {type: boolean, description: "the matter is already in court"}
