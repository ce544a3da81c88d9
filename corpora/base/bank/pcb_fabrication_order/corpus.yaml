description: "Circuit board fab quoting assistant"
slots:
  projectName: {type: text}
  maskColor: {type: text, description: "solder mask colour"}
  silkColor: {type: text, description: "colour of the printed legend"}
  layers: {type: number}
  boardQty: {type: number}
  substrate: {type: choice, values: ["FR4", "aluminium", "flex"]}
  leadTime: {type: choice, values: ["24 hours", "1 week", "3 weeks"]}
  assembly: {type: boolean, description: "the fab solders the components"}
  shipBy: {type: date}
