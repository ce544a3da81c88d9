description: "Transfer a product warranty to a second-hand buyer"
slots:
  previous_owner: {type: text}
  new_owner: {type: text}
  product: {type: text}
  original_purchase: {type: date, description: "when it was first bought new"}
  handover_date: {type: date, description: "when it changed hands"}
  acquired_by: {type: choice, values: ["private sale", "gift", "inheritance", "auction"]}
  modified: {type: boolean, description: "product has been altered"}
  new_owner_email: {type: email}
