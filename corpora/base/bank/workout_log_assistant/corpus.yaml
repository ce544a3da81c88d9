description: "Logging a strength exercise in a fitness app"
slots:
  exercise: {type: text, description: "name of the lift", examples: ["squat", "row"]}
  equipment: {type: choice, values: ["barbell", "dumbbell", "kettlebell", "machine", "bodyweight", "band"]}
  sets: {type: number}
  reps: {type: number, description: "repetitions per set"}
  load_kg: {type: number}
  effort: {type: choice, description: "how hard it felt", values: ["easy", "moderate", "hard"]}
  workout_date: {type: date}
  share_to_feed: {type: boolean, description: "post the entry for friends to see"}
