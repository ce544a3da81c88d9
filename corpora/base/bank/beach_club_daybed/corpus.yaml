description: "Beach club sunbeds and cabanas"
slots:
  furniture: {type: choice, values: ["sunbed", "double daybed", "cabana"]}
  spot: {type: choice, values: ["front row", "poolside", "shade", "near the dj"]}
  day: {type: date}
  arrival: {type: time}
  units: {type: number, description: "how many to reserve"}
  towels: {type: number}
  welcome_drink: {type: text}
  in_house: {type: boolean, description: "staying at the attached hotel"}
