description: "Claim a repair under a small-appliance guarantee"
slots:
  appliance: {type: text, description: "the faulty product", examples: ["kettle", "iron"]}
  fault: {type: choice, values: ["no power", "overheating", "leaking", "noisy", "cracked", "display error"]}
  purchased: {type: date, description: "when it was bought"}
  failed: {type: date, description: "when the fault started"}
  handover: {type: choice, description: "how it gets to the workshop", values: ["post", "drop off", "courier pickup"]}
  opened_by_user: {type: boolean, description: "customer has taken it apart"}
  loan_unit: {type: boolean, description: "customer wants a temporary replacement"}
  email: {type: email}
