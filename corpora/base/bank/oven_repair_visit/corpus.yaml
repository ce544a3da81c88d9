description: "Cooker and oven repairs"
slots:
  part_affected: {type: choice, values: ["oven", "hob", "grill", "extractor", "timer"]}
  energy: {type: choice, values: ["gas", "electric", "dual fuel"]}
  make: {type: text}
  age_years: {type: number, description: "age of appliance"}
  max_spend: {type: number, description: "most the customer will pay"}
  smell_of_gas: {type: boolean}
  home_from: {type: time, description: "customer is in from"}
  home_until: {type: time, description: "customer is in until"}
