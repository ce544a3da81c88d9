description: "Beauty counter skincare recommendations"
slots:
  skin_type: {type: choice, values: ["dry", "oily", "combination", "sensitive", "normal"]}
  concern: {type: choice, description: "main thing to treat", values: ["acne", "ageing", "pigmentation", "redness", "dark circles"]}
  product: {type: text, description: "kind of product", examples: ["serum", "toner"]}
  preferred_ingredient: {type: text, description: "ingredient the shopper asks for"}
  excluded_ingredient: {type: text, description: "ingredient to avoid"}
  budget: {type: number, description: "maximum price"}
  fragrance_free: {type: boolean}
  with_spf: {type: boolean, description: "should include sun protection"}
