description: "Logistics QA line for reporting a temperature excursion"
slots:
  goods: {type: text}
  shipment_ref: {type: text}
  set_point: {type: number, description: "required temperature in Celsius"}
  peak_temp: {type: number, description: "highest temperature reached"}
  began_at: {type: time}
  ended_at: {type: time}
  cause: {type: choice, values: ["door left open", "unit failure", "out of fuel", "wrong setting", "delay"]}
  stage: {type: choice, description: "where it happened", values: ["warehouse", "road", "air", "sea"]}
  quarantined: {type: boolean}
