description: "Amend a click-and-collect order"
slots:
  order_ref: {type: text, examples: ["CC-10482"]}
  old_store: {type: text, description: "branch the order is currently going to"}
  new_store: {type: text, description: "branch to move the order to"}
  buyer: {type: text, description: "who placed the order"}
  collector: {type: text, description: "who will pick it up"}
  pickup_day: {type: date}
  pickup_point: {type: choice, values: ["counter", "locker", "curbside"]}
  text_alert: {type: boolean, description: "send an SMS when ready"}
