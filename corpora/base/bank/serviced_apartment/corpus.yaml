description: "Extended-stay apartments for business travellers"
slots:
  city: {type: text}
  employer: {type: text, description: "company paying for the stay"}
  client_site: {type: text, description: "company whose office the guest will work at"}
  move_in: {type: date, description: "first night"}
  move_out: {type: date, description: "departure day"}
  size: {type: choice, values: ["studio", "1 bedroom", "2 bedrooms", "3+ bedrooms"]}
  cleaning: {type: choice, description: "housekeeping frequency", values: ["daily", "twice weekly", "weekly", "fortnightly"]}
  parking: {type: boolean}
  nightly_cap: {type: number, description: "maximum rate per night"}
