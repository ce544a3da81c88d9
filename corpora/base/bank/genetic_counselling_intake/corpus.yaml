description: "Genetics clinic family history intake"
slots:
  condition: {type: text, description: "condition that runs in the family"}
  relative: {type: choice, description: "closest affected relative", values: ["mother", "father", "sibling", "grandparent", "child", "cousin"]}
  relative_age: {type: number, description: "relative's age at diagnosis"}
  own_age: {type: number}
  ancestry: {type: text}
  sample: {type: choice, values: ["blood", "saliva", "cheek swab"]}
  session_date: {type: date}
  planning_pregnancy: {type: boolean}
