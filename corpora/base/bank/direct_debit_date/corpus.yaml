description: "Change how a water bill is collected"
slots:
  account_ref: {type: text, description: "customer reference"}
  current_day: {type: number, description: "day of the month it is collected now"}
  new_day: {type: number, description: "day of the month requested"}
  schedule: {type: choice, values: ["weekly", "fortnightly", "monthly", "twice a year"]}
  confirm_by: {type: choice, description: "how to send confirmation", values: ["post", "email", "sms"]}
  bank_name: {type: text, description: "bank the payment will come from"}
  paperless: {type: boolean}
  effective_from: {type: date, description: "when the change starts"}
