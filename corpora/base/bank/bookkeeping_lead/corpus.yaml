description: "Accounting practice qualifying a small business"
slots:
  businessName: {type: text}
  trade: {type: text, description: "what the business does"}
  software: {type: text, description: "accounting package in use"}
  structure: {type: choice, values: ["sole trader", "partnership", "limited company", "charity"]}
  service: {type: choice, values: ["bookkeeping", "payroll", "vat returns", "year end", "audit"]}
  staffCount: {type: number}
  invoicesPerMonth: {type: number}
  yearEnd: {type: date}
  booksUpToDate: {type: boolean}
