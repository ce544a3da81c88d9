description: "E-signature SaaS assistant sending a document"
slots:
  document: {type: text}
  first_signer: {type: text}
  second_signer: {type: text}
  signer_email: {type: email, description: "address of the first signer"}
  id_check: {type: choice, values: ["none", "sms code", "photo id"]}
  reminders: {type: choice, values: ["off", "daily", "weekly"]}
  send_on: {type: date}
  expires_on: {type: date}
  allow_forwarding: {type: boolean, description: "signers may delegate to someone else"}
