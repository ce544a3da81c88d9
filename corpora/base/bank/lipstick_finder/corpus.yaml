description: "Lip colour search"
slots:
  lip_shade: {type: text, description: "colour of the lipstick"}
  liner_shade: {type: text, description: "colour of the lip liner"}
  finish: {type: choice, values: ["matte", "glossy", "satin", "glitter"]}
  format: {type: choice, values: ["bullet", "liquid", "crayon"]}
  brand: {type: text}
  long_wear: {type: boolean}
  vegan: {type: boolean}
  price_limit: {type: number}
