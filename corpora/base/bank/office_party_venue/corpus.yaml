description: "Venue search for company parties"
slots:
  company: {type: text}
  district: {type: text, description: "part of town"}
  venue_type: {type: choice, values: ["rooftop", "boat", "warehouse", "ballroom", "pub"]}
  layout: {type: choice, values: ["seated", "standing"]}
  min_guests: {type: number}
  max_guests: {type: number}
  party_date: {type: date}
  finish: {type: time, description: "latest end"}
  exclusive_hire: {type: boolean, description: "no other groups present"}
