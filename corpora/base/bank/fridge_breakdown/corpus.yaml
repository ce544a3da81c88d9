description: "Refrigeration repair hotline"
slots:
  applianceStyle: {type: choice, description: "type of unit", values: ["side by side", "chest freezer", "under counter", "wine cooler"]}
  symptom: {type: choice, values: ["too warm", "too cold", "ice build-up", "water leak", "noise"]}
  modelCode: {type: text, description: "model number from the label"}
  serialNumber: {type: text, description: "serial number from the label"}
  currentTemp: {type: number, description: "reading inside now, in degrees"}
  storesMedicine: {type: boolean, description: "medication is kept in it"}
  contactEmail: {type: email}
