description: "Moving a pension pot between providers"
slots:
  from_provider: {type: text, description: "company that holds the pension now", examples: ["Aviva", "Nest"]}
  to_provider: {type: text, description: "company that will receive it"}
  pot_value: {type: number, description: "approximate value in pounds"}
  age: {type: number, description: "member's age"}
  scheme_type: {type: choice, description: "kind of pension being moved", values: ["final salary", "workplace", "personal"]}
  risk_level: {type: choice, description: "investment risk the member would like", values: ["low", "medium", "high"]}
  advice_taken: {type: boolean, description: "has spoken to a financial adviser"}
  full_transfer: {type: boolean, description: "move the entire pot"}
  callback_time: {type: time}
