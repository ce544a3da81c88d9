description: "Credit bureau identity protection line"
slots:
  action: {type: choice, values: ["freeze", "unfreeze", "fraud alert", "dispute entry"]}
  trigger: {type: choice, description: "what prompted it", values: ["data breach", "lost wallet", "unknown account", "applying for credit"]}
  creditor: {type: text, description: "lender involved"}
  full_name: {type: text}
  lift_from: {type: date, description: "first day the file is open"}
  lift_until: {type: date, description: "last day the file is open"}
  alert_phone: {type: phone}
  police_report: {type: boolean}
