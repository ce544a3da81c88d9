description: "Find a scenic lookout"
slots:
  near: {type: text, description: "area to search"}
  view_of: {type: choice, description: "scenery", values: ["skyline", "sea", "mountains", "waterfall", "valley"]}
  light: {type: choice, description: "when the user will go", values: ["dawn", "daytime", "dusk", "night"]}
  max_drive_min: {type: number, description: "longest drive in minutes"}
  max_walk_min: {type: number, description: "longest walk in minutes"}
  step_free: {type: boolean, description: "needs step-free access"}
  spot: {type: text, description: "lookout picked"}
