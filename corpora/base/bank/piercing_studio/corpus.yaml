description: "Body piercing appointments"
slots:
  placement: {type: choice, description: "where the piercing goes", values: ["earlobe", "helix", "nostril", "septum", "eyebrow", "navel", "tongue"]}
  jewellery: {type: choice, values: ["stud", "hoop", "barbell"]}
  metal: {type: text, description: "jewellery material", examples: ["titanium", "gold"]}
  metal_allergy: {type: text, description: "material the client reacts to"}
  client_age: {type: number}
  piercing_count: {type: number, description: "how many piercings"}
  day: {type: date}
  has_photo_id: {type: boolean}
