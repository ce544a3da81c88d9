description: "Flooring retailer quote"
slots:
  new_floor: {type: choice, description: "flooring to buy", values: ["carpet", "laminate", "vinyl", "hardwood", "cork"]}
  existing_floor: {type: text, description: "what is down now"}
  room: {type: text}
  area_sqm: {type: number}
  price_per_sqm: {type: number, description: "target price per square metre"}
  fitting: {type: boolean, description: "shop installs it"}
  underfloor_heating: {type: boolean}
  measure_date: {type: date, description: "day of the measuring visit"}
  install_date: {type: date}
