description: "Hindu temple: booking a priest for a ceremony"
slots:
  occasion: {type: choice, description: "purpose of the puja", values: ["new vehicle", "baby naming", "first haircut", "ancestor rites", "new business", "birthday"]}
  devotee: {type: text, description: "person booking"}
  priest: {type: text, description: "requested priest"}
  language: {type: text, description: "language for the explanations", examples: ["Tamil", "Gujarati"]}
  location: {type: choice, values: ["temple", "home", "workplace"]}
  date: {type: date}
  start_time: {type: time}
  attendees: {type: number}
  temple_supplies: {type: boolean, description: "temple provides flowers and other materials"}
