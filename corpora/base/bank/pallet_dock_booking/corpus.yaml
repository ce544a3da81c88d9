description: "Distribution centre inbound dock scheduling"
slots:
  haulier: {type: text, description: "transport company"}
  driver_name: {type: text}
  po_number: {type: text, description: "purchase order reference"}
  pallet_count: {type: number}
  temperature: {type: choice, values: ["ambient", "chilled", "frozen"]}
  vehicle: {type: choice, values: ["van", "rigid", "articulated"]}
  arrival_date: {type: date}
  arrival_time: {type: time}
  needs_forklift: {type: boolean, description: "the site must supply a forklift to unload"}
