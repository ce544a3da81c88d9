description: "Motor vehicle department: transfer of title"
slots:
  seller: {type: text, description: "previous owner"}
  buyer: {type: text, description: "new owner"}
  make: {type: text}
  model_year: {type: number}
  sale_price: {type: number}
  transfer_kind: {type: choice, values: ["private sale", "gift", "inheritance", "dealer"]}
  plates: {type: choice, values: ["keep existing", "new standard", "personalised"]}
  sale_date: {type: date}
  lien: {type: boolean, description: "a loan is secured on the vehicle"}
