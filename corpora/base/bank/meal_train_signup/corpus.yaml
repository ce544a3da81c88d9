description: "Congregation meal train for a family in need"
slots:
  cook: {type: text, description: "person bringing the meal"}
  family: {type: text, description: "household receiving it"}
  dish: {type: text}
  meal: {type: choice, values: ["breakfast", "lunch", "dinner", "dessert"]}
  state: {type: choice, description: "how it arrives", values: ["hot", "cold", "frozen"]}
  servings: {type: number}
  cook_day: {type: date, description: "day it is made"}
  drop_day: {type: date, description: "day it is delivered"}
  wants_dish_back: {type: boolean, description: "cook wants the container returned"}
