description: "University exams office: requesting a room and invigilators"
slots:
  paper: {type: text, description: "name of the exam paper"}
  setter: {type: text, description: "academic in charge"}
  exam_format: {type: choice, values: ["closed book", "open book", "computer", "oral", "practical"]}
  candidates: {type: number, description: "students sitting"}
  invigilators: {type: number}
  exam_date: {type: date}
  starts: {type: time}
  ends: {type: time}
  calculators: {type: boolean, description: "calculators are permitted"}
