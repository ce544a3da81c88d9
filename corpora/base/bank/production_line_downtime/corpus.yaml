description: "Factory floor bot logging a line stoppage"
slots:
  machine: {type: text, description: "equipment that stopped", examples: ["filler", "press 2"]}
  cause: {type: choice, values: ["jam", "power loss", "material shortage", "changeover", "sensor fault", "no operator"]}
  stopped_at: {type: time}
  restarted_at: {type: time}
  line_no: {type: number}
  scrap_units: {type: number, description: "units scrapped"}
  operator: {type: text, description: "operator on duty"}
  maintenance_called: {type: boolean}
