description: "University housing application"
slots:
  applicant: {type: text, description: "Student applying"}
  roommate: {type: text, description: "Requested roommate"}
  room_type: {type: choice, values: ["single", "double", "triple", "studio"]}
  hall: {type: text, description: "Preferred residence hall"}
  sleep_habit: {type: choice, description: "Usual sleep schedule", values: ["early bird", "night owl"]}
  check_in: {type: date, description: "First night in the room"}
  check_out: {type: date, description: "Last day in the room"}
  max_rent: {type: number, description: "Most the student will pay per month"}
  meal_plan: {type: boolean, description: "Wants a dining plan"}
