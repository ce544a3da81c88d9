description: "Recover a bank payment sent in error"
slots:
  intended_payee: {type: text, description: "who should have been paid"}
  actual_payee: {type: text, description: "who received the money"}
  sent_amount: {type: number}
  intended_amount: {type: number}
  mistake: {type: choice, values: ["wrong person", "wrong amount", "sent twice", "wrong reference"]}
  channel: {type: choice, values: ["app", "website", "phone", "branch"]}
  sent_on: {type: date}
  contacted_recipient: {type: boolean}
