description: "Police non-emergency report of criminal damage"
slots:
  damaged_item: {type: text, description: "what was damaged", examples: ["gate", "shop window"]}
  damage_kind: {type: choice, description: "how it was damaged", values: ["graffiti", "smashed", "scratched", "burned", "slashed"]}
  street: {type: text, description: "street where it happened"}
  last_seen_intact: {type: time, description: "last time it was seen undamaged"}
  discovered_at: {type: time, description: "when the damage was found"}
  incident_date: {type: date}
  has_video: {type: boolean, description: "CCTV or other footage exists"}
  reporter_role: {type: choice, description: "the caller's connection to the property", values: ["owner", "tenant", "employee", "passer-by"]}
