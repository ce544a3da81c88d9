description: "Mail-in computer repair shop"
slots:
  platform: {type: choice, values: ["Mac", "Windows", "Chromebook", "Linux"]}
  component: {type: choice, description: "faulty part", values: ["keyboard", "hinge", "display", "fan", "storage", "power"]}
  liquid: {type: text, description: "what was spilled, if anything"}
  data_needed: {type: boolean, description: "files must be preserved"}
  quote_limit: {type: number, description: "repair without asking up to this amount"}
  turnaround: {type: choice, values: ["express", "standard"]}
  send_date: {type: date, description: "customer posts it"}
  needed_back: {type: date}
