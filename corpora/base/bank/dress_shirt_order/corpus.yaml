description: "Formal shirt maker"
slots:
  collar_in: {type: number, description: "neck size in inches"}
  sleeve_in: {type: number, description: "sleeve length in inches"}
  fit: {type: choice, values: ["slim", "regular", "loose"]}
  cuff: {type: choice, values: ["button", "French"]}
  pattern: {type: choice, values: ["plain", "striped", "checked", "dotted"]}
  colour: {type: text}
  monogram: {type: text, description: "initials to embroider"}
  pocket: {type: boolean, description: "chest pocket"}
  non_iron: {type: boolean}
