description: "Election office sign-up for poll workers"
slots:
  role: {type: choice, values: ["greeter", "check-in clerk", "ballot counter", "site supervisor"]}
  home_town: {type: text, description: "where the applicant lives"}
  work_town: {type: text, description: "where they would like to serve"}
  second_language: {type: text}
  available_from: {type: time}
  available_until: {type: time}
  training_day: {type: date}
  has_car: {type: boolean}
  served_before: {type: boolean}
