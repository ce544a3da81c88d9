description: "Solicitor intake for administering an estate"
slots:
  deceased_name: {type: text, description: "person who died"}
  executor_name: {type: text, description: "person administering the estate"}
  date_of_death: {type: date}
  meeting_date: {type: date, description: "first appointment"}
  relationship: {type: choice, description: "what the caller is to the deceased", values: ["spouse", "child", "sibling", "grandchild", "friend"]}
  estate_band: {type: choice, description: "total estate value", values: ["under 100k", "100k-500k", "over 500k"]}
  will_exists: {type: boolean}
  beneficiary_count: {type: number, description: "how many people inherit"}
