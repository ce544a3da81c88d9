description: "Reporting a pupil's absence to the school office"
slots:
  pupil: {type: text, description: "Name of the absent pupil"}
  teacher: {type: text, description: "Class teacher or form tutor"}
  reason: {type: choice, description: "Why the pupil is off", values: ["illness", "appointment", "bereavement", "religious observance", "holiday", "transport"]}
  firstDayOff: {type: date, description: "First day of absence"}
  returnDay: {type: date, description: "Day the pupil should be back"}
  stage: {type: choice, description: "School stage", values: ["primary", "middle", "high"]}
  sendWork: {type: boolean, description: "Parent wants work sent home"}
  symptom: {type: text, description: "Main symptom if ill", examples: ["cough", "earache"]}
