description: "Fire safety maintenance for buildings"
slots:
  asset: {type: choice, description: "equipment to service", values: ["alarm panel", "extinguishers", "emergency lighting", "sprinklers", "fire doors"]}
  building_use: {type: choice, values: ["school", "hotel", "factory", "care home", "flats"]}
  site_name: {type: text}
  responsible_person: {type: text}
  storeys: {type: number}
  item_count: {type: number, description: "how many units need checking"}
  last_service: {type: date}
  next_visit: {type: date}
  out_of_hours: {type: boolean, description: "work must be outside normal hours"}
