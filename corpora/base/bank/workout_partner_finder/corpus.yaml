description: "Fitness club board for finding a workout partner"
slots:
  activity: {type: text, description: "activity to do together", examples: ["bouldering", "squash"]}
  suburb: {type: text}
  ability: {type: choice, description: "user's own level", values: ["novice", "intermediate", "expert"]}
  partner_gender: {type: choice, values: ["female", "male"]}
  min_age: {type: number, description: "youngest partner"}
  max_age: {type: number, description: "oldest partner"}
  time_of_day: {type: choice, values: ["early morning", "lunchtime", "evening"]}
  competitive: {type: boolean, description: "wants to compete rather than train socially"}
