description: "Redeem frequent flyer miles"
slots:
  member_id: {type: text}
  member_name: {type: text, description: "account holder"}
  traveller_name: {type: text, description: "who will fly"}
  destination: {type: text}
  redeem_for: {type: choice, values: ["award flight", "upgrade", "lounge pass", "extra bag"]}
  max_miles: {type: number, description: "most miles to spend"}
  max_cash: {type: number, description: "most cash to add"}
  flexible_dates: {type: boolean}
