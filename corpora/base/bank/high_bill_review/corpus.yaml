description: "Electricity supplier: review of an unusually high bill"
slots:
  billed: {type: number, description: "amount on the latest bill"}
  usual: {type: number, description: "what the bill normally is"}
  reading_basis: {type: choice, values: ["estimated", "actual"]}
  heating: {type: choice, values: ["gas boiler", "storage heaters", "heat pump", "oil", "wood"]}
  new_appliance: {type: text, description: "recently added appliance"}
  occupants: {type: number}
  bill_date: {type: date}
  meter_test: {type: boolean, description: "wants the meter tested"}
