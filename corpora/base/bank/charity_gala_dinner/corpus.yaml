description: "Charity gala dinner reservations"
slots:
  attendee: {type: text, description: "person booking"}
  plus_one: {type: text, description: "companion's name"}
  attendee_main: {type: choice, description: "main course of the person booking", values: ["beef", "fish", "vegetarian"]}
  plus_one_main: {type: choice, description: "companion's main course", values: ["beef", "fish", "vegetarian"]}
  tier: {type: choice, values: ["standard", "patron", "benefactor"]}
  donation: {type: number, description: "extra gift"}
  after_party: {type: boolean}
  allergy: {type: text}
