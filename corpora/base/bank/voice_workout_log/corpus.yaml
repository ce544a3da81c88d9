description: "Watch assistant logging a strength exercise"
slots:
  exercise: {type: text}
  gear: {type: choice, values: ["barbell", "dumbbell", "machine", "bodyweight", "band", "kettlebell"]}
  effort: {type: choice, values: ["easy", "moderate", "hard"]}
  sets: {type: number}
  reps: {type: number, description: "repetitions per set"}
  weight: {type: number}
  done_on: {type: date}
  personal_best: {type: boolean}
