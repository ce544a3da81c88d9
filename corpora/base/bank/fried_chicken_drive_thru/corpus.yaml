description: "Drive-through voice ordering at a chicken chain"
slots:
  cut: {type: choice, values: ["wings", "tenders", "drumsticks", "nuggets", "sandwich"]}
  piece_count: {type: number, description: "pieces of chicken"}
  dip_count: {type: number, description: "pots of dip"}
  dip: {type: text, description: "dip flavour"}
  drink: {type: text}
  spicy: {type: boolean}
  side: {type: choice, values: ["fries", "coleslaw", "corn", "mash", "biscuit"]}
