description: "Bulk fluid deliveries to farms and yards"
slots:
  fluid: {type: choice, values: ["red diesel", "road diesel", "AdBlue", "hydraulic oil", "kerosene"]}
  order_litres: {type: number}
  tank_litres: {type: number, description: "tank capacity"}
  level: {type: choice, description: "how much is left", values: ["empty", "quarter", "half", "three quarters"]}
  site: {type: text}
  po_number: {type: text, description: "purchase order"}
  narrow_access: {type: boolean, description: "needs the small tanker"}
  wanted_day: {type: date}
