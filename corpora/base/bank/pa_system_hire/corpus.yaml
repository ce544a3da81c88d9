description: "Sound equipment hire"
slots:
  occasion: {type: choice, values: ["live band", "speeches", "party", "theatre", "worship"]}
  audience: {type: choice, description: "expected crowd", values: ["under 50", "50-150", "151-500", "over 500"]}
  microphones: {type: number}
  speakers: {type: number, description: "loudspeakers"}
  venue: {type: text}
  technician: {type: boolean, description: "wants our sound engineer"}
  setup_time: {type: time}
  show_time: {type: time, description: "when the event begins"}
