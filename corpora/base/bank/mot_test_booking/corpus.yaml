description: "Annual vehicle inspection (MOT) booking"
slots:
  vehicleClass: {type: choice, values: ["car", "van", "motorcycle", "minibus", "motorhome"]}
  plate: {type: text, description: "registration"}
  expiryDate: {type: date, description: "when the current certificate runs out"}
  testDate: {type: date}
  testTime: {type: time}
  waitOnSite: {type: boolean, description: "customer stays during the test"}
  addService: {type: choice, description: "service done at the same visit", values: ["none", "interim", "full"]}
