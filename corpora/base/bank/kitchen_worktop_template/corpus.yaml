description: "Kitchen countertop fitting"
slots:
  material: {type: text, description: "new worktop material", examples: ["quartz", "oak"]}
  colour: {type: text}
  finish: {type: choice, values: ["polished", "matt", "textured"]}
  layout: {type: choice, values: ["straight", "L-shape", "U-shape", "island"]}
  thickness_mm: {type: number}
  cutouts: {type: number, description: "holes for sinks and hobs"}
  remove_old: {type: boolean}
  measure_date: {type: date, description: "templating visit"}
  fit_date: {type: date, description: "installation"}
