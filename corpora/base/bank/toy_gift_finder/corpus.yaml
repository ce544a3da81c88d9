description: "Toy shop gift finder"
slots:
  age_band: {type: choice, description: "age of the child in years", values: ["0-2", "3-5", "6-8", "9-12", "13+"]}
  toy_type: {type: choice, values: ["construction", "dolls", "vehicles", "soft toys", "craft", "science", "outdoor"]}
  theme: {type: text, description: "what the child is into", examples: ["dinosaurs", "space"]}
  min_price: {type: number, description: "least the shopper will spend"}
  max_price: {type: number, description: "most the shopper will spend"}
  battery_powered: {type: boolean, description: "whether the toy should use batteries"}
  gift_wrap: {type: boolean}
