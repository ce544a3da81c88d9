description: "Standing egg orders for caterers"
slots:
  egg_size: {type: choice, values: ["small", "medium", "large", "extra large"]}
  husbandry: {type: choice, values: ["caged", "barn", "free range", "organic"]}
  bird: {type: text, examples: ["hen", "duck"]}
  trays: {type: number, description: "trays per delivery"}
  drops_per_week: {type: number, description: "deliveries each week"}
  business: {type: text}
  start_date: {type: date}
  end_date: {type: date}
  pasteurised: {type: boolean}
