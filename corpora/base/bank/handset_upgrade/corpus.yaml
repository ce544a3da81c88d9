description: "Mobile contract upgrade"
slots:
  current_handset: {type: text, description: "phone they have now"}
  new_handset: {type: text, description: "phone they are upgrading to"}
  colour: {type: text}
  data: {type: choice, description: "monthly allowance", values: ["5GB", "25GB", "100GB", "unlimited"]}
  term: {type: choice, description: "contract length in months", values: ["12", "24", "36"]}
  upfront: {type: number, description: "paid today"}
  monthly_budget: {type: number}
  trade_in: {type: boolean}
