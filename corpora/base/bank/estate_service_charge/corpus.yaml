description: "Leaseholder service charge queries"
slots:
  query: {type: choice, values: ["breakdown of costs", "dispute", "instalments", "refund", "copy of invoice"]}
  block: {type: text, description: "building name"}
  leaseholder: {type: text}
  amount_billed: {type: number}
  amount_paid: {type: number}
  due_date: {type: date}
  lives_there: {type: boolean, description: "leaseholder occupies the flat"}
  reply_via: {type: choice, values: ["post", "email", "phone"]}
