description: "Employment solicitor first contact"
slots:
  employer: {type: text, description: "organisation the dispute is with"}
  job_title: {type: text, description: "client's role"}
  issue: {type: choice, values: ["dismissal", "unpaid wages", "discrimination", "redundancy", "harassment"]}
  years_service: {type: number, description: "years worked there"}
  salary: {type: number, description: "annual pay"}
  still_employed: {type: boolean, description: "still works there"}
  funding: {type: choice, description: "how fees will be met", values: ["private", "no win no fee", "insurance", "union"]}
  contact_email: {type: email}
