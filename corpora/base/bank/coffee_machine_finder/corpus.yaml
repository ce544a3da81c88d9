description: "Choose a home coffee maker"
slots:
  machineType: {type: choice, values: ["pod", "bean to cup", "manual espresso", "drip"]}
  favouriteDrink: {type: text}
  colour: {type: text}
  cupsPerDay: {type: number}
  maxWidthCm: {type: number, description: "counter space available"}
  budget: {type: number}
  milkFrother: {type: boolean}
