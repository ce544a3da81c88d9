description: "Home networking product advice"
slots:
  home_type: {type: choice, values: ["apartment", "house", "office"]}
  isp: {type: text, description: "internet provider"}
  router_brand: {type: text, description: "preferred router maker"}
  device_count: {type: number, description: "devices that connect"}
  speed_mbps: {type: number, description: "speed of the internet plan"}
  mesh: {type: boolean, description: "multi-unit system"}
  parental_controls: {type: boolean}
  setup: {type: choice, description: "who installs it", values: ["self", "technician", "remote help"]}
