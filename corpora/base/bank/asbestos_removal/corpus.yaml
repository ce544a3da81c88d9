description: "Asbestos testing and removal"
slots:
  service: {type: choice, values: ["test", "survey", "removal", "encapsulation"]}
  suspect_item: {type: text, description: "material suspected", examples: ["floor tiles", "garage roof"]}
  state: {type: choice, description: "its condition", values: ["intact", "cracked", "crumbling"]}
  building_year: {type: number}
  samples: {type: number}
  occupied: {type: boolean, description: "people live or work there"}
  requester: {type: text}
  site_manager: {type: text}
