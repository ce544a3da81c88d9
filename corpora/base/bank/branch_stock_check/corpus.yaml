description: "Check and reserve stock at a high-street branch"
slots:
  item: {type: text, description: "product wanted"}
  colour: {type: text}
  town: {type: text, description: "branch to check"}
  units: {type: number}
  radius_miles: {type: number, description: "how far the customer will travel"}
  reserve: {type: boolean, description: "put the item aside"}
  display_ok: {type: boolean, description: "an ex-display unit is acceptable"}
  notify_by: {type: choice, values: ["call", "text", "email"]}
