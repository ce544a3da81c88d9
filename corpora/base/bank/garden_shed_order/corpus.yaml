description: "Order a garden building"
slots:
  length_ft: {type: number}
  width_ft: {type: number}
  material: {type: choice, values: ["timber", "metal", "plastic"]}
  roof: {type: choice, values: ["apex", "pent", "flat"]}
  use: {type: text, description: "what it will be used as or hold"}
  windows: {type: boolean}
  assembly: {type: boolean, description: "supplier puts it up"}
  delivery_date: {type: date}
