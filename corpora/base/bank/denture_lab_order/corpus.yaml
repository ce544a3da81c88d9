description: "Dental laboratory: case intake from practices"
slots:
  restoration: {type: choice, values: ["crown", "bridge", "veneer", "denture", "night guard"]}
  material: {type: text, examples: ["zirconia", "acrylic"]}
  shade: {type: text, description: "tooth shade code"}
  dentist: {type: text}
  patient: {type: text}
  unit_count: {type: number}
  impression_date: {type: date}
  return_by: {type: date}
  digital_scan: {type: boolean, description: "impression is a digital scan"}
