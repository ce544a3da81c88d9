description: "Pharmacy weekly pill pack set-up"
slots:
  patient: {type: text}
  carer: {type: text, description: "who manages the medicines"}
  pack: {type: choice, values: ["blister tray", "pouch roll", "automatic dispenser"]}
  label: {type: choice, values: ["standard", "large print", "braille", "pictures"]}
  medicine_count: {type: number, description: "different medicines"}
  doses_per_day: {type: number}
  excluded_medicine: {type: text, description: "medicine to keep out of the pack"}
  start_date: {type: date}
  can_open_packaging: {type: boolean}
