description: "Airline disruption desk for stranded passengers"
slots:
  problem: {type: choice, description: "what happened", values: ["cancelled", "missed connection", "overbooked", "diverted"]}
  stuck_in: {type: text, description: "city where the passenger is now"}
  final_destination: {type: text}
  remedy: {type: choice, description: "what the passenger chooses", values: ["next flight", "refund", "train", "travel credit"]}
  needs_hotel: {type: boolean}
  bags_checked: {type: boolean, description: "luggage was checked in"}
  passengers: {type: number}
  cell: {type: phone}
