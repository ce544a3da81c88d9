description: "Home clinical waste collection"
slots:
  waste: {type: choice, values: ["sharps", "dressings", "incontinence pads", "unused medicines", "dialysis waste"]}
  frequency: {type: choice, values: ["one-off", "weekly", "fortnightly", "monthly"]}
  full_bins: {type: number, description: "containers to collect"}
  new_bins: {type: number, description: "empty containers to leave"}
  leave_at: {type: text, description: "where the waste will be left", examples: ["porch", "garage"]}
  postcode: {type: text}
  collection_date: {type: date}
  infectious: {type: boolean}
