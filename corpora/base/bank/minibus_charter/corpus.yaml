description: "Private coach and minibus hire with driver"
slots:
  start_place: {type: text, description: "where the group boards"}
  end_place: {type: text, description: "where the group is taken"}
  out_time: {type: time, description: "outbound departure"}
  back_time: {type: time, description: "return departure"}
  group_size: {type: choice, description: "seats band", values: ["up to 8", "9-16", "17-33", "34+"]}
  purpose: {type: choice, values: ["wedding", "school trip", "sports fixture", "funeral", "corporate", "night out"]}
  trip_day: {type: date}
  toilet: {type: boolean, description: "onboard toilet required"}
