description: "Design studio intake for a logo"
slots:
  brand_name: {type: text, description: "name that appears in the logo"}
  main_colour: {type: text, description: "colour to use"}
  avoid_colour: {type: text, description: "colour to stay away from"}
  style: {type: choice, values: ["minimal", "vintage", "playful", "luxury", "corporate"]}
  logo_type: {type: choice, values: ["wordmark", "monogram", "mascot", "emblem", "abstract"]}
  budget: {type: number}
  concept_count: {type: number, description: "number of initial concepts"}
  deadline: {type: date}
  is_rebrand: {type: boolean, description: "there is an existing logo to replace"}
