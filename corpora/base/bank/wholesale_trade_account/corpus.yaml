description: "Cash-and-carry trade account application"
slots:
  business_name: {type: text, description: "trading name of the applicant"}
  contact_name: {type: text, description: "person who will run the account"}
  current_supplier: {type: text, description: "wholesaler used at present"}
  business_type: {type: choice, values: ["convenience store", "pub", "cafe", "hotel", "care home", "school", "mobile catering"]}
  monthly_spend: {type: number, description: "expected spend per month"}
  credit_limit: {type: number, description: "credit requested"}
  vat_registered: {type: boolean}
  contact_email: {type: email}
  sells_alcohol: {type: boolean, description: "holds a licence to sell alcohol"}
