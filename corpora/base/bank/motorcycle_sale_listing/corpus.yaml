description: "Listing a motorbike for sale"
slots:
  make: {type: text}
  colour: {type: text}
  engine_band: {type: choice, description: "capacity in cc", values: ["up to 125", "126-500", "501-900", "over 900"]}
  condition: {type: choice, values: ["mint", "good", "worn", "non-runner"]}
  asking_price: {type: number, description: "advertised price"}
  lowest_price: {type: number, description: "least the seller accepts"}
  finance_owing: {type: boolean}
  service_history: {type: boolean}
