description: "Procurement bot raising a purchase requisition"
slots:
  item: {type: text, description: "what is being bought"}
  supplier: {type: text}
  approver: {type: text, description: "manager who approves"}
  quantity: {type: number}
  unit_price: {type: number, description: "price of one unit"}
  department: {type: choice, description: "cost centre to charge", values: ["marketing", "engineering", "finance", "hr", "legal", "sales"]}
  need_by: {type: date}
  in_budget: {type: boolean, description: "spend was planned in this year's budget"}
