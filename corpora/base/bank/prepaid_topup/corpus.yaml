description: "Top up a prepaid mobile"
slots:
  target_number: {type: phone, description: "phone receiving the credit"}
  receipt_number: {type: phone, description: "phone that gets the confirmation text"}
  amount: {type: number}
  bundle: {type: choice, values: ["data", "calls", "texts", "international", "plain credit"]}
  pay_with: {type: choice, values: ["card", "voucher", "paypal", "apple pay"]}
  voucher_code: {type: text}
  auto_renew: {type: boolean}
