description: "Order bank statements or letters"
slots:
  document: {type: choice, values: ["statement", "proof of balance", "interest certificate", "closure letter"]}
  account: {type: choice, values: ["current", "savings", "credit card", "mortgage"]}
  from_date: {type: date}
  to_date: {type: date}
  addressee: {type: text, description: "organisation the document is for"}
  copies: {type: number}
  stamped: {type: boolean, description: "needs the bank's stamp"}
  send_to_email: {type: email}
