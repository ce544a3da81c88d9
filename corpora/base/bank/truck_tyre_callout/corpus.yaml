description: "Fleet line for truck breakdowns at the roadside"
slots:
  defect: {type: choice, values: ["tyre", "air leak", "lights", "coolant", "tail lift"]}
  unit_part: {type: choice, description: "which half of the rig", values: ["tractor", "trailer"]}
  tractor_reg: {type: text, description: "registration of the cab"}
  trailer_id: {type: text}
  road: {type: text}
  load: {type: text, description: "what is being carried"}
  hazardous: {type: boolean, description: "dangerous goods on board"}
  safe_place: {type: boolean, description: "parked clear of traffic"}
