description: "Tenant referencing for a letting agent"
slots:
  applicant: {type: text, description: "full name of the applicant"}
  guarantor: {type: text, description: "name of the guarantor"}
  employment: {type: choice, values: ["employed", "self-employed", "student", "retired", "unemployed"]}
  current_housing: {type: choice, values: ["renting", "owner", "with family", "halls"]}
  occupation: {type: text, description: "job title"}
  years_at_address: {type: number}
  adverse_credit: {type: boolean, description: "court judgments or bankruptcy"}
  smoker: {type: boolean}
