description: "Finding a drop-in yoga session"
slots:
  style: {type: choice, values: ["hot", "vinyasa", "restorative", "prenatal", "aerial", "chair"]}
  level: {type: choice, description: "experience", values: ["beginner", "intermediate", "advanced"]}
  neighborhood: {type: text, description: "part of town"}
  day: {type: date}
  earliest_start: {type: time, description: "session starts no sooner than"}
  latest_finish: {type: time, description: "session must be over by"}
  max_price: {type: number}
  needs_mat: {type: boolean, description: "needs to borrow a mat"}
