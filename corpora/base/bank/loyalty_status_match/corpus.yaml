description: "Match a rival shop's loyalty tier"
slots:
  rival_programme: {type: text, description: "scheme where the customer holds status"}
  current_tier: {type: choice, description: "tier held with the rival", values: ["bronze", "silver", "gold", "platinum"]}
  requested_tier: {type: choice, description: "tier requested here", values: ["bronze", "silver", "gold", "platinum"]}
  annual_spend: {type: number, description: "yearly spend with the rival"}
  joined: {type: date, description: "when they joined the rival scheme"}
  status_expiry: {type: date, description: "when the rival status ends"}
  existing_member: {type: boolean, description: "already has an account here"}
  email: {type: email}
