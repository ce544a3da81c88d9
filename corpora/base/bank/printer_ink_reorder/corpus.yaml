description: "Find and order printer cartridges"
slots:
  printer_model: {type: text, description: "the customer's printer"}
  cartridge_code: {type: text, description: "code printed on the cartridge"}
  ink: {type: choice, values: ["black", "cyan", "magenta", "yellow", "multipack"]}
  capacity: {type: choice, values: ["standard", "high yield"]}
  genuine: {type: boolean, description: "manufacturer's own rather than compatible"}
  quantity: {type: number}
  shipping: {type: choice, values: ["economy", "next day", "collect"]}
