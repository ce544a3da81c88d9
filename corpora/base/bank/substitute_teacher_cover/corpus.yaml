description: "School cover desk: arranging a substitute teacher"
slots:
  absent_teacher: {type: text, description: "teacher who will be away"}
  preferred_sub: {type: text, description: "substitute requested"}
  subject: {type: text}
  grade_band: {type: choice, description: "grades taught", values: ["K-2", "3-5", "6-8", "9-12"]}
  span: {type: choice, description: "part of the day", values: ["full day", "morning", "afternoon"]}
  date: {type: date}
  room: {type: text, description: "classroom"}
  class_size: {type: number}
  plans_ready: {type: boolean, description: "lesson plans have been left"}
