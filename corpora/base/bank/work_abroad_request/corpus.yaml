description: "HR bot for requests to work temporarily from abroad"
slots:
  home_country: {type: text, description: "country of employment"}
  host_country: {type: text}
  from_date: {type: date}
  to_date: {type: date}
  working_days: {type: number}
  purpose: {type: choice, values: ["family visit", "extend holiday", "client work", "medical treatment"]}
  accommodation: {type: choice, values: ["hotel", "rental", "relatives", "own property"]}
  has_work_rights: {type: boolean, description: "may legally work in the host country"}
