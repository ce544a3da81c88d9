description: "Small business finance enquiry"
slots:
  product: {type: choice, values: ["invoice finance", "equipment lease", "term loan", "credit line", "merchant advance"]}
  company: {type: text, description: "applicant business"}
  largest_customer: {type: text}
  industry: {type: text, examples: ["haulage", "catering"]}
  funding_needed: {type: number}
  annual_revenue: {type: number}
  trading_age: {type: choice, values: ["under 1 year", "1-3 years", "over 3 years"]}
  personal_guarantee: {type: boolean, description: "director will guarantee"}
  needed_by: {type: date}
