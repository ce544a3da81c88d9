description: "Hospital financial assistance screening"
slots:
  account_ref: {type: text, description: "bill account number"}
  balance: {type: number, description: "amount owed"}
  monthly_income: {type: number, description: "household income per month"}
  household_size: {type: number, description: "people in the household"}
  coverage: {type: choice, description: "health coverage", values: ["uninsured", "employer plan", "Medicare", "Medicaid", "marketplace"]}
  employment: {type: choice, values: ["employed", "self-employed", "unemployed", "retired", "student"]}
  service_date: {type: date, description: "date of the care"}
  due_date: {type: date, description: "date the bill is due"}
  in_collections: {type: boolean, description: "bill has gone to a debt collector"}
