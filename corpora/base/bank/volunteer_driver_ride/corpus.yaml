description: "Volunteer driver scheme for older residents"
slots:
  passenger: {type: text}
  pickup_place: {type: text, description: "where the ride starts"}
  dropoff_place: {type: text, description: "where the ride ends"}
  purpose: {type: choice, description: "reason for the trip", values: ["shopping", "social", "worship", "banking", "hairdresser", "cemetery visit"]}
  mobility_aid: {type: choice, values: ["none", "cane", "walker", "wheelchair"]}
  ride_date: {type: date}
  out_time: {type: time, description: "outward pickup time"}
  back_time: {type: time, description: "return pickup time"}
  bringing_companion: {type: boolean}
