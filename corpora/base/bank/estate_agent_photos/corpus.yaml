description: "Instructing an estate agent to market a home"
slots:
  home_type: {type: choice, values: ["flat", "bungalow", "terrace", "semi", "detached"]}
  tenure: {type: choice, values: ["freehold", "leasehold"]}
  contract: {type: choice, values: ["sole agency", "multi-agency"]}
  selling_point: {type: text, description: "feature to headline"}
  list_price: {type: number}
  fee_percent: {type: number}
  sale_board: {type: boolean, description: "sign outside"}
  photo_day: {type: date}
  launch_day: {type: date}
