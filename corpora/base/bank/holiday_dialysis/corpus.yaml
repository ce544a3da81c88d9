description: "Arranging dialysis away from home"
slots:
  home_city: {type: text, description: "city where the patient is usually treated"}
  destination_city: {type: text, description: "city being visited"}
  first_session: {type: date}
  last_session: {type: date}
  sessions_per_week: {type: number}
  hours_per_session: {type: number}
  access: {type: choice, description: "vascular access", values: ["fistula", "graft", "catheter"]}
  shift: {type: choice, description: "preferred shift", values: ["morning", "afternoon", "evening", "overnight"]}
  needs_transport: {type: boolean, description: "needs a ride to the unit"}
