description: "Agricultural seed merchant"
slots:
  crop: {type: text, description: "crop to be sown", examples: ["wheat", "clover"]}
  previous_crop: {type: text, description: "what grew in the field last"}
  hectares: {type: number}
  bag_count: {type: number, description: "bags ordered"}
  soil: {type: choice, description: "soil type", values: ["clay", "sandy", "chalk", "peat", "loam"]}
  sowing_season: {type: choice, values: ["spring", "summer", "autumn"]}
  organic: {type: boolean, description: "needs certified organic seed"}
  account_ref: {type: text, description: "trade account code"}
