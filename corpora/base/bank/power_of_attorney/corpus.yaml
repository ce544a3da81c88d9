description: "Prepare a power of attorney"
slots:
  donor: {type: text, description: "person granting the power"}
  attorney: {type: text, description: "person who will act for them"}
  backup_attorney: {type: text, description: "replacement if the first cannot act"}
  scope: {type: choice, values: ["financial", "health", "both"]}
  takes_effect: {type: choice, values: ["immediately", "on loss of capacity"]}
  home_visit: {type: boolean}
  signing_day: {type: date}
  signing_time: {type: time}
