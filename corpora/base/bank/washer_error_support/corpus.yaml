description: "Laundry appliance troubleshooting bot"
slots:
  machine: {type: choice, values: ["washer", "dryer", "washer-dryer"]}
  stage: {type: choice, description: "point in the cycle at which it fails", values: ["filling", "washing", "spinning", "drying", "unlocking"]}
  error_code: {type: text, description: "code on the display"}
  model_number: {type: text}
  load_item: {type: text, description: "what was inside", examples: ["towels", "duvet"]}
  restarted: {type: boolean, description: "has been switched off and on"}
  clothes_stuck: {type: boolean, description: "laundry cannot be taken out"}
  months_owned: {type: number}
