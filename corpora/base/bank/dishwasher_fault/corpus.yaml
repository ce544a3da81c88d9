description: "Dishwasher repair booking"
slots:
  fault: {type: choice, description: "main symptom", values: ["not draining", "leaking", "no power", "poor cleaning", "noisy", "door"]}
  brand: {type: text, description: "manufacturer", examples: ["Bosch", "Beko"]}
  fitting: {type: choice, values: ["integrated", "freestanding", "countertop"]}
  purchase_date: {type: date, description: "when the machine was bought"}
  visit_date: {type: date, description: "when the engineer should come"}
  has_receipt: {type: boolean, description: "customer holds proof of purchase"}
  callback_number: {type: phone}
