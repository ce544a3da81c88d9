description: "Stairlift sales and fitting"
slots:
  staircase: {type: choice, values: ["straight", "curved", "outdoor"]}
  acquisition: {type: choice, values: ["buy new", "reconditioned", "rent"]}
  rail_side: {type: choice, description: "looking up the stairs", values: ["left", "right"]}
  user_name: {type: text, description: "person who will ride it"}
  caller_name: {type: text}
  steps: {type: number}
  user_weight_kg: {type: number}
  powered_swivel: {type: boolean}
