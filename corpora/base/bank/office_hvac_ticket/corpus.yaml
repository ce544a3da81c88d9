description: "Facilities bot for office comfort complaints"
slots:
  issue: {type: choice, values: ["too hot", "too cold", "draught", "smell", "noise", "lighting"]}
  floor: {type: number}
  people_affected: {type: number}
  building: {type: text}
  first_noticed: {type: date, description: "when the problem began"}
  visit_date: {type: date, description: "when the technician should come"}
  urgency: {type: choice, values: ["low", "normal", "high"]}
  can_enter_unattended: {type: boolean, description: "technician may go in when nobody is there"}
