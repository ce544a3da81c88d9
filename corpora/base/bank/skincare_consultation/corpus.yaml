description: "Skincare consultation at a facial studio"
slots:
  skin_type: {type: choice, values: ["dry", "oily", "combination", "normal"]}
  goal: {type: choice, values: ["wrinkles", "breakouts", "dark spots", "redness", "dullness"]}
  liked_ingredient: {type: text, description: "ingredient the client wants"}
  avoided_ingredient: {type: text, description: "ingredient the client avoids"}
  aesthetician: {type: text}
  budget: {type: number}
  visit: {type: date}
  uses_spf: {type: boolean, description: "wears sunscreen daily"}
