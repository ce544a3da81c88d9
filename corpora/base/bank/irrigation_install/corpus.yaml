description: "Farm irrigation design enquiries"
slots:
  system: {type: choice, values: ["drip", "sprinkler", "centre pivot", "rain gun"]}
  water_source: {type: choice, values: ["borehole", "river", "reservoir", "mains"]}
  crop: {type: text}
  area_ha: {type: number}
  distance_m: {type: number, description: "metres from water to the field"}
  has_licence: {type: boolean, description: "abstraction licence held"}
  automated: {type: boolean, description: "timers and remote control"}
  county: {type: text}
