description: "University card office: replacement student ID"
slots:
  reason: {type: choice, description: "why a new card is needed", values: ["lost", "stolen", "damaged", "name change", "expired"]}
  student_number: {type: text}
  name_on_card: {type: text, description: "name to print on the new card"}
  department: {type: text, description: "student's subject or department", examples: ["chemistry", "law"]}
  level: {type: choice, description: "level of study", values: ["undergraduate", "masters", "doctoral"]}
  last_used: {type: date, description: "when the old card was last used"}
  pickup_date: {type: date, description: "when the new card will be collected"}
  new_photo: {type: boolean, description: "wants a new photograph"}
