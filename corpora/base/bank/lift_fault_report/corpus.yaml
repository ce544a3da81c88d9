description: "Elevator fault desk for managed buildings"
slots:
  building: {type: text, description: "name of the building"}
  issue: {type: choice, values: ["doors", "not moving", "jerky ride", "buttons", "levelling", "lighting"]}
  lift_kind: {type: choice, description: "which lift", values: ["passenger", "goods", "wheelchair platform"]}
  car_floor: {type: number, description: "floor where the lift car is"}
  caller_floor: {type: number, description: "floor where the caller lives or works"}
  people_trapped: {type: boolean, description: "someone is inside"}
  noticed_at: {type: time, description: "when the fault was first seen"}
  reporter: {type: text, description: "caller's name"}
