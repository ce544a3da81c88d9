description: "Buy single collectible cards"
slots:
  game: {type: choice, values: ["Pokemon", "Magic", "Yu-Gi-Oh", "baseball", "football"]}
  card_name: {type: text}
  set_name: {type: text, description: "expansion the card is from"}
  condition: {type: choice, values: ["near mint", "lightly played", "heavily played"]}
  copies: {type: number}
  max_each: {type: number, description: "top price per card"}
  foil: {type: boolean}
  graded: {type: boolean, description: "sealed in a graded slab"}
