description: "Voice control for a connected oven"
slots:
  dish: {type: text, description: "what is being cooked"}
  mode: {type: choice, values: ["bake", "broil", "defrost", "keep warm", "steam", "self clean"]}
  rack: {type: choice, values: ["top", "middle", "bottom"]}
  temperature: {type: number}
  minutes: {type: number, description: "cooking duration"}
  start_at: {type: time}
  ready_by: {type: time}
  preheat: {type: boolean}
