description: "Immigration law practice intake"
slots:
  citizenship: {type: text, description: "country of citizenship"}
  living_in: {type: text, description: "country where the client is now"}
  matter: {type: choice, values: ["work visa", "spouse visa", "asylum", "citizenship", "deportation", "student visa"]}
  sponsor: {type: text, description: "person or firm sponsoring"}
  status_expires: {type: date}
  consult_day: {type: date}
  dependants: {type: number}
  prior_refusal: {type: boolean}
