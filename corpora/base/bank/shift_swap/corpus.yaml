description: "Warehouse rota bot for swapping shifts"
slots:
  requester: {type: text, description: "employee asking for the swap"}
  cover_colleague: {type: text, description: "colleague who takes the shift"}
  give_up_date: {type: date, description: "day the requester cannot work"}
  work_instead_date: {type: date, description: "day the requester works in return"}
  shift: {type: choice, description: "shift being given up", values: ["morning", "afternoon", "night"]}
  reason: {type: choice, values: ["medical", "childcare", "travel", "study", "bereavement"]}
  colleague_agreed: {type: boolean, description: "the colleague has already agreed"}
