description: "Order drinks to a table in a cocktail bar"
slots:
  table_no: {type: number}
  drink_count: {type: number}
  cocktail: {type: text, description: "name of the drink"}
  garnish: {type: text}
  spirit: {type: choice, description: "base spirit", values: ["gin", "vodka", "rum", "whisky", "tequila", "alcohol-free"]}
  ice: {type: boolean}
  payment: {type: choice, values: ["tab", "card", "cash"]}
