description: "Mobile cocktail bar for parties"
slots:
  signature_drink: {type: text, description: "cocktail to feature", examples: ["mojito", "negroni"]}
  base_spirit: {type: choice, description: "main spirit to stock", values: ["gin", "rum", "vodka", "tequila", "whisky", "alcohol-free"]}
  bar_type: {type: choice, description: "who pays for drinks", values: ["open bar", "cash bar", "tab with limit"]}
  guests: {type: number}
  bartenders: {type: number}
  opens: {type: time}
  last_orders: {type: time}
  postcode: {type: text}
  glassware: {type: boolean, description: "company supplies glasses"}
