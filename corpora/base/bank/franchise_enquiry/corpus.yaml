description: "Sales bot qualifying prospective franchisees"
slots:
  applicant: {type: text}
  home_city: {type: text}
  territory: {type: text, description: "where they want to open"}
  cash_available: {type: number}
  outlet_count: {type: number}
  involvement: {type: choice, values: ["owner operator", "part time", "investor only"]}
  funding: {type: choice, description: "main source of money", values: ["savings", "bank loan", "family", "redundancy payout"]}
  run_business_before: {type: boolean}
  phone: {type: phone}
