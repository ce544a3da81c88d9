description: "Sports science lab fitness testing"
slots:
  test: {type: choice, description: "which test", values: ["VO2 max", "lactate threshold", "body fat", "gait analysis", "resting metabolism", "sweat test"]}
  ergometer: {type: choice, description: "machine to test on", values: ["treadmill", "bike", "rower"]}
  athlete: {type: text}
  coach: {type: text, description: "coach who gets the report"}
  test_date: {type: date}
  race_date: {type: date, description: "date of the target race"}
  weekly_hours: {type: number, description: "training hours per week"}
  medically_cleared: {type: boolean, description: "a doctor has approved hard exercise"}
