description: "Procurement portal bot registering a new supplier"
slots:
  legal_name: {type: text, description: "registered company name"}
  trading_name: {type: text}
  country: {type: text, description: "country of registration"}
  category: {type: choice, values: ["cleaning", "software", "catering", "transport", "consulting", "raw materials"]}
  payment_terms: {type: choice, values: ["immediate", "net 30", "net 60", "net 90"]}
  billing_email: {type: email, description: "where remittances go"}
  sales_email: {type: email, description: "where orders go"}
  vat_registered: {type: boolean}
