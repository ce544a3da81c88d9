description: "Gutter cleaning and repair"
slots:
  job: {type: choice, values: ["clear", "fix leak", "replace", "fit guards"]}
  side: {type: choice, description: "which part of the house", values: ["front", "back", "all round"]}
  gutter_material: {type: text}
  storeys: {type: number}
  downpipes: {type: number}
  over_conservatory: {type: boolean, description: "crew must reach over a conservatory"}
  photos: {type: boolean, description: "send before and after pictures"}
  street: {type: text}
