description: "Family law firm: first consultation about separation"
slots:
  client: {type: text}
  spouse: {type: text, description: "other party, for the conflict check"}
  married_on: {type: date}
  separated_on: {type: date}
  minor_children: {type: number, description: "children under 18"}
  main_concern: {type: choice, values: ["custody", "house", "pension", "maintenance", "business"]}
  contested: {type: boolean, description: "the other party opposes the divorce"}
  meeting_mode: {type: choice, values: ["office", "video", "phone"]}
