description: "Private well and pump service"
slots:
  complaint: {type: choice, values: ["no water", "low pressure", "discoloured", "bad smell", "pump cycling"]}
  supplies: {type: choice, description: "what the well serves", values: ["house", "livestock", "irrigation"]}
  well_depth_ft: {type: number}
  pump_age_years: {type: number}
  water_test: {type: boolean, description: "include a lab test"}
  backup_supply: {type: boolean, description: "has another source of water"}
  road_name: {type: text}
  callback: {type: phone}
