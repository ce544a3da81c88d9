description: "Finding a peer support group"
slots:
  issue: {type: choice, description: "what the group is about", values: ["alcohol", "gambling", "bereavement", "anxiety", "cancer", "caring", "divorce", "debt"]}
  city: {type: text}
  language: {type: text, description: "language the group is held in"}
  meeting_day: {type: date}
  not_before: {type: time, description: "earliest start"}
  audience: {type: choice, description: "who attends", values: ["women", "men", "mixed", "young people"]}
  online: {type: boolean, description: "meeting is held online"}
  faith_based: {type: boolean, description: "group has a religious basis"}
