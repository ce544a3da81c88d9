description: "Supply chain bot recording a supplier's late delivery"
slots:
  po: {type: text, description: "purchase order number"}
  material: {type: text}
  promised_date: {type: date, description: "original date"}
  revised_date: {type: date}
  ordered_qty: {type: number}
  available_qty: {type: number, description: "quantity that can ship now"}
  reason: {type: choice, values: ["strike", "material shortage", "machine breakdown", "quality hold", "transport"]}
  recovery: {type: choice, values: ["air freight", "split shipment", "overtime", "none"]}
  supplier_pays: {type: boolean, description: "supplier covers the extra cost"}
