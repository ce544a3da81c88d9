description: "Large appliance delivery options"
slots:
  appliance: {type: text, description: "what was bought"}
  old_appliance: {type: text, description: "item to take away"}
  service_level: {type: choice, values: ["kerbside", "room of choice", "full install"]}
  window: {type: choice, values: ["morning", "afternoon", "evening"]}
  flights: {type: number, description: "flights of stairs"}
  door_cm: {type: number, description: "narrowest doorway"}
  has_lift: {type: boolean}
  delivery_date: {type: date}
