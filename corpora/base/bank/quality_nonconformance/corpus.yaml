description: "Manufacturing QA bot raising a non-conformance report"
slots:
  part: {type: text}
  lot_code: {type: text}
  defect: {type: choice, values: ["dimension", "scratch", "corrosion", "crack", "wrong label", "contamination"]}
  disposition: {type: choice, description: "what to do with the parts", values: ["scrap", "rework", "use as is", "send back"]}
  inspected_qty: {type: number}
  rejected_qty: {type: number}
  made_on: {type: date}
  found_on: {type: date}
  already_shipped: {type: boolean, description: "some affected parts reached a customer"}
