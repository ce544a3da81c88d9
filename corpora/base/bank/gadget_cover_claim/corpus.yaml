description: "Claim on a gadget insurance policy"
slots:
  device_type: {type: choice, description: "kind of device", values: ["phone", "laptop", "tablet", "camera", "smartwatch", "games console"]}
  incident: {type: choice, description: "what happened to it", values: ["liquid damage", "cracked screen", "theft", "loss", "breakdown"]}
  purchase_date: {type: date, description: "when the device was bought"}
  incident_date: {type: date, description: "when the incident took place"}
  price_paid: {type: number, description: "original price"}
  retailer: {type: text, description: "shop it was bought from"}
  has_receipt: {type: boolean, description: "proof of purchase is available"}
  settlement: {type: choice, description: "how the customer would like it settled", values: ["repair", "replacement", "cash"]}
