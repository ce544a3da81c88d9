description: "Bring a mobile number from another network"
slots:
  number_to_keep: {type: phone, description: "number being ported in"}
  temporary_number: {type: phone, description: "number that came with the new SIM"}
  old_network: {type: text, description: "network being left"}
  port_code: {type: text, description: "PAC or transfer code"}
  port_date: {type: date, description: "day of the switch"}
  old_plan: {type: choice, values: ["prepaid", "contract", "business"]}
  sim_format: {type: choice, values: ["physical", "esim"]}
  sim_active: {type: boolean, description: "the new SIM has been activated"}
