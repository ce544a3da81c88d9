description: "Garden machinery repairs"
slots:
  machine: {type: choice, values: ["push mower", "ride-on", "strimmer", "chainsaw", "hedge trimmer", "leaf blower"]}
  power: {type: choice, values: ["petrol", "corded", "battery"]}
  problem: {type: choice, values: ["won't start", "blunt", "smoking", "vibration", "pull cord"]}
  brand: {type: text}
  collection: {type: boolean, description: "we fetch it from the customer"}
  call_if_over: {type: number, description: "phone before spending more than this"}
  town: {type: text}
  ready_by: {type: date}
