description: "New car lease configurator"
slots:
  body: {type: choice, values: ["hatchback", "estate", "SUV", "coupe", "people carrier"]}
  powertrain: {type: choice, values: ["petrol", "diesel", "hybrid", "electric"]}
  term_months: {type: choice, values: ["24", "36", "48"]}
  colour: {type: text}
  annual_miles: {type: number}
  monthly_max: {type: number}
  upfront: {type: number, description: "initial payment"}
  maintenance: {type: boolean, description: "servicing included"}
  business_use: {type: boolean, description: "leased through a company"}
