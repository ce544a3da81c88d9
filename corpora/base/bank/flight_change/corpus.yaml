description: "Airline desk for changing an existing flight"
slots:
  booking_ref: {type: text, description: "record locator", examples: ["QX7P2L"]}
  current_date: {type: date, description: "date of the flight now booked"}
  new_date: {type: date, description: "date the passenger wants to fly instead"}
  cabin: {type: choice, values: ["economy", "premium economy", "business", "first"]}
  seat: {type: choice, description: "seat preference", values: ["window", "aisle", "middle"]}
  depart_after: {type: time, description: "earliest acceptable departure"}
  nonstop_only: {type: boolean, description: "passenger refuses connections"}
  checked_bags: {type: number}
