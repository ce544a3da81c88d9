description: "Arrange delivery of a large appliance bought online"
slots:
  appliance: {type: choice, values: ["fridge", "washer", "dryer", "oven", "dishwasher"]}
  order_no: {type: text}
  floor: {type: number, description: "storey of the home, 0 for ground"}
  door_width_cm: {type: number, description: "narrowest doorway"}
  has_lift: {type: boolean}
  take_old: {type: boolean, description: "remove the old appliance"}
  date: {type: date}
  not_before: {type: time}
  not_after: {type: time}
