description: "Police line for a break-in that is over"
slots:
  premises: {type: choice, values: ["house", "flat", "shed", "shop", "garage"]}
  entry: {type: choice, description: "how they got in", values: ["door forced", "window", "unlocked", "key used", "roof"]}
  main_item: {type: text, description: "most valuable thing taken"}
  loss_value: {type: number}
  left_at: {type: time, description: "when the occupier went out"}
  returned_at: {type: time, description: "when the occupier came back"}
  scene_touched: {type: boolean, description: "has anything been tidied or handled"}
  phone: {type: phone}
