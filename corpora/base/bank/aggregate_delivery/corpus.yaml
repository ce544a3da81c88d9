description: "Builders' merchant loose materials delivery"
slots:
  material: {type: text, examples: ["sharp sand", "topsoil"]}
  format: {type: choice, values: ["loose tipped", "bulk bag", "small bags"]}
  surface: {type: choice, description: "where it is set down", values: ["driveway", "road", "lawn", "site"]}
  tonnes: {type: number}
  house_number: {type: number}
  overhead_wires: {type: boolean, description: "cables above the drop point"}
  earliest: {type: time}
  latest: {type: time}
