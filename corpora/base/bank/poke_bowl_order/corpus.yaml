description: "Poke bar pickup orders"
slots:
  base: {type: choice, values: ["white rice", "brown rice", "greens", "noodles"]}
  fish: {type: text, description: "main protein"}
  dressing: {type: text}
  scoops: {type: number, description: "scoops of protein"}
  bowls: {type: number}
  avocado: {type: boolean}
  dressing_on_side: {type: boolean}
  pickup: {type: time}
