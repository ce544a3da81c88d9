description: "Phone shop handset search"
slots:
  os: {type: choice, description: "operating system", values: ["iOS", "Android"]}
  current_phone: {type: text, description: "handset the shopper has now"}
  requested_model: {type: text, description: "handset the shopper wants to buy"}
  storage_gb: {type: number}
  max_price: {type: number}
  condition: {type: choice, values: ["new", "refurbished"]}
  priority: {type: choice, description: "what matters most", values: ["camera", "battery", "gaming", "durability", "compactness"]}
  unlocked: {type: boolean, description: "usable on any network"}
