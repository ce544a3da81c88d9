description: "Remote monitoring: reporting a home blood pressure reading"
slots:
  systolic: {type: number, description: "top number"}
  diastolic: {type: number, description: "bottom number"}
  pulse: {type: number, description: "heart rate"}
  arm: {type: choice, values: ["left", "right"]}
  posture: {type: choice, values: ["sitting", "standing", "lying"]}
  reading_time: {type: time, description: "when the reading was taken"}
  dose_time: {type: time, description: "when the last tablet was taken"}
  medicine: {type: text, description: "blood pressure medicine"}
  feels_dizzy: {type: boolean}
