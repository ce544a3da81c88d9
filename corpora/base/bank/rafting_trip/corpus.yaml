description: "Whitewater rafting outfitter"
slots:
  river: {type: text}
  grade: {type: choice, description: "roughness", values: ["gentle", "moderate", "extreme"]}
  length: {type: choice, values: ["half day", "full day", "overnight"]}
  paddlers: {type: number}
  youngest_age: {type: number}
  launch_date: {type: date}
  all_swim: {type: boolean, description: "every participant can swim"}
  emergency_contact: {type: text, description: "person to call in an emergency"}
  leader: {type: text, description: "person booking"}
