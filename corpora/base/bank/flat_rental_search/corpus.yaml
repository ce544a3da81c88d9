description: "Finding a flat to rent"
slots:
  area: {type: text, description: "neighbourhood or town to live in"}
  work_location: {type: text, description: "where the renter commutes to"}
  bedrooms: {type: choice, values: ["studio", "1", "2", "3", "4+"]}
  furnishing: {type: choice, values: ["furnished", "part furnished", "unfurnished"]}
  max_rent: {type: number, description: "monthly ceiling"}
  annual_income: {type: number, description: "household income before tax"}
  needs_parking: {type: boolean}
  available_from: {type: date, description: "tenancy start wanted"}
