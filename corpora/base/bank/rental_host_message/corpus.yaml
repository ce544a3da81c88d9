description: "Change a stay booked on a home-sharing site"
slots:
  confirmation: {type: text, description: "confirmation code"}
  host: {type: text, description: "name of the host"}
  guest: {type: text, description: "name of the guest"}
  change: {type: choice, values: ["extend", "shorten", "add guests", "cancel", "early check-in"]}
  new_checkout: {type: date}
  total_guests: {type: number, description: "guests after the change"}
  host_agreed: {type: boolean, description: "host has already said yes"}
  pay_with: {type: choice, description: "how any difference is paid", values: ["credit card", "paypal", "gift balance"]}
