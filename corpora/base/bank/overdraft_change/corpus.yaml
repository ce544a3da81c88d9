description: "Bank line for changing an arranged overdraft"
slots:
  current_limit: {type: number, description: "overdraft limit the customer has now"}
  requested_limit: {type: number, description: "overdraft limit the customer is asking for"}
  reason: {type: choice, description: "why the money is needed", values: ["car", "medical", "travel", "household bills", "education"]}
  employment: {type: choice, values: ["employed", "self-employed", "student", "retired", "unemployed"]}
  employer: {type: text, description: "who the customer works for"}
  start_date: {type: date, description: "when the new limit should apply"}
  temporary: {type: boolean, description: "the change is for a limited period only"}
  credit_check_consent: {type: boolean, description: "agrees to a credit search"}
