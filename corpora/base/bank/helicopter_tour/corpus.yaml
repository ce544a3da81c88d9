description: "Sightseeing helicopter flights"
slots:
  route: {type: choice, values: ["city", "coast", "canyon", "glacier", "volcano"]}
  duration_min: {type: number, description: "flight length"}
  pax: {type: number, description: "passengers"}
  doors_off: {type: boolean}
  exclusive: {type: boolean, description: "whole aircraft for the party alone"}
  flight_date: {type: date}
  takeoff: {type: time}
  passenger_name: {type: text, description: "lead passenger"}
