description: "School outfitter orders"
slots:
  school: {type: text, description: "school the uniform is for"}
  pupil: {type: text, description: "child's name"}
  parent: {type: text, description: "name of the adult ordering"}
  garment: {type: choice, values: ["blazer", "jumper", "trousers", "skirt", "polo shirt", "PE kit", "tie"]}
  chest_cm: {type: number}
  quantity: {type: number}
  name_labels: {type: boolean, description: "sew in name labels"}
  needed_by: {type: date}
