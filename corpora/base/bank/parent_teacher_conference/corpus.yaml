description: "Scheduling a parent-teacher meeting"
slots:
  student: {type: text}
  teacher: {type: text, description: "teacher to meet"}
  subject: {type: text, description: "school subject to discuss", examples: ["algebra", "art"]}
  topic: {type: choice, description: "main concern", values: ["grades", "behavior", "bullying", "attendance", "special needs"]}
  format: {type: choice, values: ["in person", "phone", "video"]}
  date: {type: date}
  time: {type: time, description: "meeting start"}
  student_attends: {type: boolean, description: "the child joins the meeting"}
