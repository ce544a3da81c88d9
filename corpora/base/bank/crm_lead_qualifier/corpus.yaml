description: "Website sales bot qualifying leads for a CRM product"
slots:
  company: {type: text, description: "the prospect's own company"}
  current_vendor: {type: text, description: "CRM they use today"}
  employee_count: {type: number, description: "total headcount"}
  seat_count: {type: number, description: "people who would use the CRM"}
  industry: {type: choice, values: ["healthcare", "finance", "retail", "construction", "education", "hospitality", "legal"]}
  timeline: {type: choice, description: "when they plan to buy", values: ["this month", "this quarter", "next year", "just browsing"]}
  is_decision_maker: {type: boolean, description: "the user can sign off the purchase"}
  work_email: {type: email}
