description: "Online tea merchant"
slots:
  tea_type: {type: choice, values: ["black", "green", "white", "oolong", "herbal"]}
  flavour_note: {type: text, description: "taste the shopper is after"}
  origin: {type: text, description: "country or region where it is grown"}
  ship_to: {type: text, description: "country to deliver to"}
  weight_g: {type: number}
  caffeine_free: {type: boolean}
  packaging: {type: choice, values: ["tin", "pouch", "tea bags"]}
