description: "Foot clinic appointments"
slots:
  complaint: {type: choice, description: "foot problem", values: ["ingrown nail", "verruca", "corn", "heel pain", "fungal infection", "routine trim"]}
  side: {type: choice, description: "which foot", values: ["left", "right", "both"]}
  patient: {type: text}
  occupation: {type: text, description: "patient's job", examples: ["nurse", "postman"]}
  onset: {type: date, description: "when the problem began"}
  visit_date: {type: date, description: "day of the appointment"}
  visit_time: {type: time}
  diabetic: {type: boolean}
