description: "Fire district permit for an outdoor burn"
slots:
  material: {type: text, description: "what will be burned", examples: ["brush", "leaves"]}
  burn_type: {type: choice, values: ["yard debris", "agricultural", "bonfire", "land clearing"]}
  address: {type: text}
  pile_ft: {type: number, description: "pile diameter"}
  clearance_ft: {type: number, description: "distance to the nearest building"}
  burn_date: {type: date}
  ignite_at: {type: time}
  out_by: {type: time}
  water_on_site: {type: boolean}
