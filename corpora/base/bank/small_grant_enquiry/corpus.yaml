description: "Community foundation small grants enquiry"
slots:
  organisation: {type: text, description: "applicant group"}
  purchase: {type: text, description: "what the money will buy", examples: ["minibus", "laptops"]}
  theme: {type: choice, values: ["youth", "older people", "environment", "arts", "sport", "disability"]}
  legal_form: {type: choice, values: ["registered charity", "informal group", "social enterprise", "school"]}
  requested: {type: number, description: "amount asked for"}
  total_cost: {type: number, description: "whole project cost"}
  project_start: {type: date}
  funded_before: {type: boolean, description: "has had a grant from the foundation"}
