description: "Farm tractor hire desk"
slots:
  implement: {type: choice, description: "attachment hired with the tractor", values: ["plough", "mower", "loader", "baler", "trailer", "sprayer"]}
  horsepowerBand: {type: choice, description: "engine power", values: ["under 100", "100-200", "over 200"]}
  make: {type: text, description: "preferred manufacturer"}
  startDate: {type: date, description: "first day of hire"}
  endDate: {type: date, description: "last day of hire"}
  withOperator: {type: boolean, description: "we supply a driver"}
  farmName: {type: text, description: "where it is delivered"}
  acres: {type: number, description: "area to be worked"}
