description: "Winery tours and tastings"
slots:
  visit_type: {type: choice, values: ["tasting", "cellar tour", "harvest day", "picnic"]}
  wine_style: {type: choice, description: "what the guests want poured", values: ["red", "white", "sparkling", "rose", "dessert"]}
  drinkers: {type: number, description: "guests who will taste"}
  non_drinkers: {type: number, description: "guests who will not"}
  date: {type: date}
  time: {type: time}
  shuttle: {type: boolean, description: "needs the shuttle from town"}
  dietary: {type: text, description: "food restriction", examples: ["vegan", "nut allergy"]}
