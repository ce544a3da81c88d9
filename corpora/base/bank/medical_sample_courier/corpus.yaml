description: "Lab specimen collection runs"
slots:
  specimen: {type: text, description: "what is being sent", examples: ["blood", "swabs"]}
  temperature: {type: choice, description: "transport temperature", values: ["ambient", "chilled", "frozen"]}
  priority: {type: choice, values: ["stat", "same day", "routine"]}
  collect_from: {type: text}
  deliver_to: {type: text}
  ready_at: {type: time}
  deadline: {type: time, description: "must arrive by"}
  infectious: {type: boolean}
