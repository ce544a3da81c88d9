description: "Personal injury law firm intake"
slots:
  injured_person: {type: text, description: "who was hurt"}
  caller_name: {type: text, description: "who is contacting us"}
  accident_type: {type: choice, values: ["road traffic", "slip or trip", "medical negligence", "defective product", "assault"]}
  body_part: {type: text, description: "part of the body injured", examples: ["neck", "knee"]}
  accident_date: {type: date, description: "when it happened"}
  consultation_date: {type: date, description: "day of the free consultation"}
  days_off_work: {type: number}
  treated: {type: boolean, description: "received medical treatment"}
  already_represented: {type: boolean, description: "has another lawyer for this claim"}
