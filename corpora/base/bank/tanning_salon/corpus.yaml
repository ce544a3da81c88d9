description: "Spray tan appointments"
slots:
  shade: {type: choice, description: "depth of tan", values: ["light", "medium", "dark"]}
  coverage: {type: choice, values: ["full body", "upper body", "legs", "face"]}
  application: {type: choice, values: ["booth", "technician"]}
  occasion: {type: text, description: "what the tan is for", examples: ["prom", "holiday"]}
  tan_day: {type: date, description: "day of the appointment"}
  event_day: {type: date, description: "day of the occasion"}
  slot: {type: time}
  patch_tested: {type: boolean, description: "has had a patch test"}
