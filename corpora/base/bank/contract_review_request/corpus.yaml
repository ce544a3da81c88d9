description: "In-house legal intake bot for contract review"
slots:
  counterparty: {type: text}
  our_entity: {type: text, description: "which of our companies signs"}
  contract_type: {type: choice, values: ["nda", "lease", "employment", "licence", "supply", "sponsorship"]}
  concern: {type: choice, description: "clause of most concern", values: ["liability", "termination", "payment", "ip", "data protection"]}
  value: {type: number}
  term_months: {type: number}
  received_on: {type: date}
  sign_by: {type: date}
  our_template: {type: boolean, description: "drafted on our own paper"}
