description: "Short respite stays so that a family carer can take a break"
slots:
  guest: {type: text, description: "person who will stay"}
  carer: {type: text, description: "family carer"}
  arrival: {type: date}
  departure: {type: date}
  care_level: {type: choice, description: "level of care needed", values: ["residential", "nursing", "dementia"]}
  funding: {type: choice, description: "who pays", values: ["self", "council", "insurance", "charity grant"]}
  hobby: {type: text, description: "something the guest enjoys", examples: ["gardening", "chess"]}
  wakes_at_night: {type: boolean, description: "needs attention during the night"}
