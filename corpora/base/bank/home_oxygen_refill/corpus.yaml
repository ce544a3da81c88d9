description: "Home oxygen supplier orders"
slots:
  equipment: {type: choice, description: "what is needed", values: ["portable cylinder", "large cylinder", "concentrator", "liquid flask"]}
  accessory: {type: choice, values: ["nasal cannula", "mask", "tubing", "trolley", "backpack"]}
  full_wanted: {type: number, description: "full units to deliver"}
  empties: {type: number, description: "empty units to take back"}
  flow_lpm: {type: number, description: "prescribed flow in litres per minute"}
  address: {type: text, description: "delivery street address"}
  delivery_date: {type: date}
  smoker_in_home: {type: boolean, description: "someone in the household smokes"}
