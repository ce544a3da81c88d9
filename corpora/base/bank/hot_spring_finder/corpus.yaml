description: "Find hot springs and thermal baths"
slots:
  area: {type: text}
  setting: {type: choice, values: ["wild", "resort", "public bathhouse"]}
  dress_code: {type: choice, values: ["swimwear", "nude", "optional"]}
  min_temp: {type: number, description: "lowest water temperature in Celsius"}
  max_fee: {type: number, description: "highest entry fee"}
  tattoo_friendly: {type: boolean, description: "must admit tattooed bathers"}
  visit_on: {type: date}
  place: {type: text, description: "chosen bath"}
