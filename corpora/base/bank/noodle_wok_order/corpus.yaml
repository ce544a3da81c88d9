description: "Wok bar takeaway"
slots:
  noodle: {type: choice, values: ["egg", "rice", "udon", "soba"]}
  sauce: {type: text, examples: ["teriyaki", "black bean"]}
  topping: {type: text, description: "sprinkled on top"}
  protein: {type: choice, values: ["chicken", "beef", "duck", "prawn", "tofu", "none"]}
  boxes: {type: number}
  chilli_level: {type: number, description: "heat from 0 to 5"}
  cutlery: {type: boolean}
  due: {type: time}
