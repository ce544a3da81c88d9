description: "Tenant gives notice and books the check-out inspection"
slots:
  address: {type: text, description: "rented property"}
  forwarding_address: {type: text}
  reason: {type: choice, description: "why they are leaving", values: ["buying", "job", "rent too high", "need more space", "disrepair"]}
  last_day: {type: date, description: "tenancy end"}
  inspection_day: {type: date}
  attending: {type: boolean, description: "tenant will be at the inspection"}
  viewings_ok: {type: boolean, description: "agent may show people round"}
  key_sets: {type: number}
