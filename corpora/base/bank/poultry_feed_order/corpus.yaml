description: "Feed mill orders for commercial flocks"
slots:
  bird: {type: choice, values: ["layers", "broilers", "turkeys", "ducks", "game birds"]}
  form: {type: choice, values: ["mash", "crumb", "pellet", "whole grain"]}
  packaging: {type: choice, values: ["bulk blown", "tote bag", "sacks"]}
  tonnes: {type: number}
  age_weeks: {type: number, description: "age of the flock"}
  additive: {type: text, description: "supplement to mix in"}
  medicated: {type: boolean}
  runs_out: {type: date, description: "day current feed ends"}
  deliver_on: {type: date}
