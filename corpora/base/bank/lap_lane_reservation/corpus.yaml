description: "Leisure centre lane reservation for lap swimmers"
slots:
  stroke: {type: text, description: "main stroke", examples: ["breaststroke", "butterfly"]}
  lane_speed: {type: choice, values: ["slow", "medium", "fast"]}
  pool: {type: choice, description: "which pool", values: ["indoor 25m", "olympic 50m", "outdoor"]}
  day: {type: date}
  get_in: {type: time, description: "session start"}
  get_out: {type: time, description: "session end"}
  swimmers: {type: number}
  needs_hoist: {type: boolean, description: "needs the pool hoist"}
