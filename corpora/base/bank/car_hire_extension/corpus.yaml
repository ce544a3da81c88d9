description: "Change the return of a hire car already on the road"
slots:
  agreement_no: {type: text, description: "rental agreement"}
  collected_from: {type: text, description: "branch where the car was picked up"}
  return_to: {type: text, description: "branch where it will be handed back"}
  due_back: {type: date, description: "return date in the contract"}
  new_return: {type: date}
  return_time: {type: time}
  fuel: {type: choice, description: "fuel option", values: ["return full", "prepaid", "pay on return"]}
  damage: {type: boolean, description: "car has new damage"}
