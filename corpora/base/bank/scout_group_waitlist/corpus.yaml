description: "Youth scout group waiting list"
slots:
  young_person: {type: text, description: "child joining"}
  guardian: {type: text, description: "parent or guardian"}
  age_group: {type: choice, description: "child's age now", values: ["4-5", "6-7", "8-10", "11-14", "15+"]}
  meeting_night: {type: choice, description: "preferred night", values: ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"]}
  school: {type: text, description: "child's school"}
  contact_email: {type: email}
  sibling_member: {type: boolean, description: "a brother or sister already attends"}
  can_volunteer: {type: boolean, description: "guardian can help at meetings"}
  skill: {type: text, description: "a skill the guardian could offer", examples: ["first aid", "climbing"]}
