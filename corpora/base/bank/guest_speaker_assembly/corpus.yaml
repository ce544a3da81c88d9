description: "Charity outreach: booking a school assembly speaker"
slots:
  school: {type: text}
  organiser: {type: text, description: "teacher arranging it"}
  speaker: {type: text, description: "requested speaker"}
  topic: {type: choice, values: ["road safety", "online safety", "drugs", "first aid", "mental health", "recycling"]}
  audience: {type: choice, values: ["infants", "juniors", "teens", "parents"]}
  pupil_count: {type: number}
  minutes: {type: number, description: "length of the talk"}
  talk_date: {type: date}
  has_projector: {type: boolean}
