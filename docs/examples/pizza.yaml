# A schema alone: the generator writes the dialogues.
layout: generated
slots:
  pizza-size:
    values: [small, medium, large]
    phrases: ["that is {value}", "in {value}", "in a {value} size"]
  pizza-topping:
    examples: [mushrooms, ham, olives, pepperoni, pineapple, spinach, tuna, red onion, goat cheese]
    phrases: ["with {value}", "topped with {value}", "with some {value} on it"]
    optional: true
  pizza-time:
    examples: [12:00, 12:30, 17:45, 18:00, 18:15, 19:00, 19:30, 20:00, 21:15]
    phrases: ["at {value}", "for {value}", "delivered by {value}"]
  pizza-address:
    prompt: Where should we deliver it?
    examples: [4 Elm Street, 12 Mill Lane, 90 Station Road, 7 Abbey Close, 31 Park Avenue, 2 Castle Hill]
    phrases: ["to {value}", "delivered to {value}", "sent to {value}"]
