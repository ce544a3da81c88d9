description: "Third-party warehouse quoting e-commerce fulfilment"
slots:
  brand: {type: text}
  goods: {type: text, description: "what the brand sells"}
  storefront: {type: text, description: "e-commerce platform"}
  monthly_orders: {type: number}
  sku_count: {type: number}
  item_size: {type: choice, values: ["letterbox", "shoebox", "bulky"]}
  ships_to: {type: choice, values: ["domestic", "europe", "worldwide"]}
  go_live: {type: date}
  hazardous: {type: boolean, description: "goods are classed as dangerous"}
