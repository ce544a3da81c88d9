description: "Register home generation for export payments"
slots:
  technology: {type: choice, values: ["solar", "wind", "hydro", "micro CHP"]}
  capacity_kw: {type: number, description: "generating capacity"}
  battery_kwh: {type: number, description: "storage capacity"}
  installer: {type: text}
  import_supplier: {type: text, description: "company they buy electricity from"}
  commissioned: {type: date}
  payout: {type: choice, values: ["bill credit", "bank transfer", "cheque"]}
  smart_meter: {type: boolean}
