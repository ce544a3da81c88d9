description: "Desert excursions from the city"
slots:
  ride: {type: choice, values: ["camel", "quad bike", "4x4", "sandboard"]}
  timing: {type: choice, values: ["morning", "sunset", "overnight"]}
  dinner: {type: choice, values: ["meat", "vegetarian", "none"]}
  adults: {type: number}
  children: {type: number}
  pickup_hotel: {type: text}
  dropoff_place: {type: text}
  back_problems: {type: boolean, description: "anyone has a back or neck condition"}
  date: {type: date}
