description: "Retention bot for a design software subscription"
slots:
  account_email: {type: email}
  cancel_reason: {type: choice, values: ["price", "missing features", "bugs", "not using it", "too complicated", "business closed"]}
  resolution: {type: choice, description: "what the customer settles on", values: ["cancel", "pause", "discount", "downgrade"]}
  switching_to: {type: text, description: "competing product"}
  subscribed_since: {type: date}
  end_date: {type: date, description: "day the change takes effect"}
  pause_months: {type: number}
  keep_files: {type: boolean, description: "retain the customer's files"}
