description: "State pension forecast and contribution gaps"
slots:
  birth_date: {type: date}
  planned_retirement: {type: date}
  years_paid: {type: number, description: "qualifying years"}
  years_missing: {type: number, description: "gap years"}
  gap_reason: {type: choice, values: ["abroad", "childcare", "illness", "low earnings", "study", "prison"]}
  country_abroad: {type: text, description: "foreign country worked in"}
  send_by: {type: choice, values: ["post", "online"]}
  top_up: {type: boolean, description: "will pay voluntary contributions"}
