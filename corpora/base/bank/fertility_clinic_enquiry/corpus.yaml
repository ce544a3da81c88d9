description: "Fertility clinic new patient enquiries"
slots:
  treatment: {type: choice, values: ["IVF", "insemination", "egg freezing", "sperm freezing", "fertility check"]}
  patient_age: {type: number}
  partner_age: {type: number}
  months_trying: {type: number}
  previous_clinic: {type: text, description: "clinic attended before"}
  funding: {type: choice, values: ["self-pay", "insurance", "public"]}
  consult_day: {type: date}
  needs_donor: {type: boolean, description: "needs donor eggs or sperm"}
