description: "Care home: signing a resident out for an outing"
slots:
  resident: {type: text}
  escort: {type: text, description: "who takes them out"}
  destination: {type: text}
  leave_time: {type: time}
  return_time: {type: time}
  outing_day: {type: date}
  missed_meal: {type: choice, description: "meal the resident will miss", values: ["breakfast", "lunch", "dinner", "none"]}
  aid_to_take: {type: choice, values: ["wheelchair", "walker", "cane", "oxygen"]}
  pack_medication: {type: boolean, description: "staff should pack the doses due"}
