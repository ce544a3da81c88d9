description: "Milkshake delivery orders"
slots:
  flavor: {type: text, description: "flavor of the shake itself"}
  mix_in: {type: text, description: "candy or cookie blended in"}
  thickness: {type: choice, values: ["thin", "classic", "extra thick"]}
  size: {type: choice, values: ["kids", "regular", "jumbo"]}
  dairy_free: {type: boolean}
  whipped_cream: {type: boolean}
  shakes: {type: number}
  deliver_at: {type: time}
