description: "Stove showroom installation enquiries"
slots:
  fuel: {type: choice, values: ["wood", "multi-fuel", "pellet", "gas"]}
  mounting: {type: choice, values: ["freestanding", "inset", "hanging"]}
  hearth: {type: text, description: "hearth material"}
  stove_colour: {type: text}
  output_kw: {type: number}
  budget: {type: number}
  has_chimney: {type: boolean}
  smoke_control_area: {type: boolean}
