description: "Find a running route while away from home"
slots:
  start_point: {type: text}
  finish_point: {type: text}
  distance_km: {type: number}
  max_climb_m: {type: number}
  terrain: {type: choice, values: ["road", "trail", "track", "beach"]}
  shape: {type: choice, values: ["loop", "out and back", "one way"]}
  lit: {type: boolean, description: "must have street lighting"}
  run_time: {type: time}
