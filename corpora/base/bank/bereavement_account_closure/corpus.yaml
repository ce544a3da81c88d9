description: "Utility bereavement team"
slots:
  late_customer: {type: text, description: "account holder who has died"}
  notifier: {type: text, description: "person informing us"}
  died_on: {type: date}
  reading_date: {type: date, description: "day the meter was read"}
  reading: {type: number, description: "meter reading"}
  action: {type: choice, description: "what to do with the account", values: ["close", "transfer", "pause"]}
  occupancy: {type: choice, description: "who is in the property", values: ["empty", "family", "tenants"]}
  has_certificate: {type: boolean, description: "death certificate has been issued"}
