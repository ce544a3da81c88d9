description: "Claim loyalty points that were not credited"
slots:
  card_number: {type: text, description: "loyalty card number"}
  receipt_number: {type: text, description: "transaction number on the receipt"}
  visit_date: {type: date, description: "day of the purchase"}
  spend: {type: number, description: "amount paid"}
  expected_points: {type: number, description: "points the customer believes are due"}
  channel: {type: choice, description: "where the purchase was made", values: ["store", "website", "app", "fuel station"]}
  cause: {type: choice, description: "why points were missed", values: ["forgot card", "scanner fault", "bonus not applied", "not logged in"]}
  has_receipt: {type: boolean}
