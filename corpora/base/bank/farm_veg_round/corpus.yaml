description: "Farm veg box round: delivery changes"
slots:
  box: {type: choice, values: ["small", "medium", "large"]}
  contents: {type: choice, values: ["veg only", "fruit only", "mixed"]}
  dislike: {type: text, description: "produce to leave out"}
  favourite: {type: text, description: "produce to get more of"}
  eggs: {type: boolean, description: "add eggs"}
  pause_from: {type: date}
  resume_on: {type: date}
  safe_spot: {type: text, description: "where the driver leaves it"}
