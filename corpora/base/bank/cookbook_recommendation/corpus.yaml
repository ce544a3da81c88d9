description: "Recommend a cookery book"
slots:
  cuisine: {type: text, examples: ["thai", "italian"]}
  equipment: {type: text, description: "appliance or pan the recipes should use"}
  skill: {type: choice, description: "reader's level", values: ["beginner", "intermediate", "expert"]}
  diet: {type: choice, values: ["vegan", "vegetarian", "gluten-free", "low-carb", "halal"]}
  max_minutes: {type: number, description: "longest cooking time per recipe"}
  max_price: {type: number}
  photos: {type: boolean, description: "picture with every recipe"}
  signed_copy: {type: boolean}
