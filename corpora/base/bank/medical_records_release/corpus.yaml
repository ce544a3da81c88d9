description: "Hospital health information desk: release of records"
slots:
  patient_name: {type: text, description: "Whose records"}
  recipient: {type: text, description: "Person or organization to receive them"}
  record_type: {type: choice, description: "Which records", values: ["lab results", "imaging", "immunizations", "discharge summary", "billing", "full chart"]}
  from_date: {type: date, description: "Start of the period covered"}
  to_date: {type: date, description: "End of the period covered"}
  purpose: {type: choice, description: "Reason for the release", values: ["continuing care", "insurance", "legal", "personal", "school"]}
  send_email: {type: email}
  include_mental_health: {type: boolean, description: "Mental health notes may be included"}
