description: "Home insulation installer"
slots:
  target: {type: choice, description: "part of the home to insulate", values: ["loft", "cavity wall", "floor", "external wall"]}
  house_type: {type: choice, values: ["detached", "semi-detached", "terraced", "flat"]}
  material: {type: text, examples: ["mineral wool", "cellulose"]}
  existing_mm: {type: number, description: "depth there now"}
  target_mm: {type: number, description: "depth wanted"}
  on_benefits: {type: boolean, description: "receives a means-tested benefit"}
  space_cleared: {type: boolean, description: "work area is empty"}
  postcode: {type: text}
