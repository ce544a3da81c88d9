description: "Amend a pre-booked private transfer"
slots:
  old_pickup_time: {type: time, description: "pickup time on the existing booking"}
  new_pickup_time: {type: time, description: "pickup time now wanted"}
  pickup: {type: text, description: "pickup address or place"}
  dropoff: {type: text, description: "drop-off address or place"}
  vehicle: {type: choice, values: ["saloon", "estate", "minivan", "executive", "wheelchair van"]}
  child_seat: {type: boolean}
  mobile: {type: phone, description: "number for the driver"}
  flight_no: {type: text, examples: ["BA212"]}
