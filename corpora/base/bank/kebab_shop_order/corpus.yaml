description: "Late-night kebab shop"
slots:
  meat: {type: choice, values: ["doner", "shish", "kofte", "falafel"]}
  bread: {type: choice, values: ["pitta", "wrap", "naan", "none"]}
  sauce: {type: text, description: "sauce to put on"}
  no_salad_item: {type: text, description: "salad item to leave out"}
  qty: {type: number, description: "number of kebabs"}
  chips: {type: boolean, description: "add a portion of chips"}
  address: {type: text, description: "delivery street address"}
  phone: {type: phone}
