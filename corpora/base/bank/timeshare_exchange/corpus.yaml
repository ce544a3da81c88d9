description: "Timeshare week exchange"
slots:
  owner_no: {type: text}
  home_resort: {type: text, description: "resort the member owns at"}
  target_resort: {type: text, description: "resort wanted"}
  owned_week: {type: number, description: "week number owned"}
  wanted_week: {type: number}
  unit: {type: choice, values: ["studio", "one bed", "two bed", "villa"]}
  view: {type: choice, values: ["ocean", "garden", "golf", "mountain"]}
  guest_certificate: {type: boolean, description: "someone other than the owner will travel"}
