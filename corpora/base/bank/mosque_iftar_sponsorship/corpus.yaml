description: "Sponsoring a community iftar meal at the mosque"
slots:
  sponsor: {type: text, description: "person or family sponsoring"}
  in_memory_of: {type: text, description: "person the meal is dedicated to"}
  iftar_date: {type: date}
  people_fed: {type: number, description: "number of meals sponsored"}
  amount: {type: number, description: "money pledged"}
  dish: {type: text, description: "main dish", examples: ["biryani", "lentil soup"]}
  provision: {type: choice, description: "who prepares the food", values: ["home cooked", "caterer", "mosque kitchen"]}
  payment: {type: choice, values: ["cash", "card", "bank transfer", "cheque"]}
  announce_name: {type: boolean, description: "sponsor's name may be announced"}
