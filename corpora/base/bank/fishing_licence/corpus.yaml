description: "State fishing license sales"
slots:
  holder: {type: text, description: "name to print on the license"}
  buyer: {type: text, description: "name of the person paying"}
  duration: {type: choice, values: ["1 day", "1 week", "annual", "lifetime"]}
  water: {type: choice, values: ["freshwater", "saltwater", "both"]}
  age_group: {type: choice, description: "holder's age band", values: ["under 16", "16-64", "65+"]}
  resident: {type: boolean, description: "holder lives in the state"}
  target_species: {type: text, description: "main fish sought"}
  starts: {type: date, description: "first valid day"}
