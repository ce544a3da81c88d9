description: "Company mentoring scheme bot"
slots:
  can_teach: {type: text, description: "skill the user offers"}
  learning_goal: {type: text, description: "skill the user would like to learn"}
  preferred_mentor: {type: text}
  cadence: {type: choice, values: ["weekly", "fortnightly", "monthly"]}
  meeting_style: {type: choice, values: ["video", "in person", "chat"]}
  years_at_company: {type: number}
  start_date: {type: date}
  same_department_ok: {type: boolean, description: "mentor may be from the user's own department"}
