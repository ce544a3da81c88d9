description: "Caravan and RV workshop"
slots:
  rig: {type: choice, values: ["touring caravan", "motorhome", "campervan", "fifth wheel"]}
  area: {type: choice, description: "what needs attention", values: ["damp", "gas", "water system", "leisure battery", "toilet", "awning"]}
  make: {type: text}
  storage_site: {type: text, description: "where it is kept"}
  berths: {type: number}
  mobile_visit: {type: boolean, description: "technician goes to the vehicle"}
  trip_date: {type: date, description: "next departure"}
  work_date: {type: date}
