description: "Drying, heating and cooling equipment hire"
slots:
  equipment: {type: choice, values: ["dehumidifier", "heater", "fan", "portable aircon"]}
  cause: {type: choice, description: "why it is needed", values: ["flood", "new plaster", "breakdown", "event"]}
  space: {type: text, description: "room or space"}
  units: {type: number}
  weeks: {type: number}
  delivered: {type: boolean, description: "we deliver it"}
  insurance_claim: {type: boolean}
  claim_ref: {type: text}
