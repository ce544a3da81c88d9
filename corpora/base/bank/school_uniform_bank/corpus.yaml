description: "Charity that gives out second-hand school uniform"
slots:
  garment: {type: choice, description: "item needed", values: ["blazer", "jumper", "trousers", "skirt", "shoes", "PE kit", "coat"]}
  colour: {type: text}
  school: {type: text, description: "school the uniform is for"}
  child_age: {type: number}
  quantity: {type: number, description: "how many of the item"}
  needed_by: {type: date}
  handover: {type: choice, description: "how it reaches the family", values: ["collect", "post", "via school"]}
  logo_required: {type: boolean, description: "must carry the school badge"}
