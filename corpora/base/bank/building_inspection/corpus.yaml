description: "Book a building control inspection"
slots:
  permit_no: {type: text}
  stage: {type: choice, values: ["foundations", "framing", "electrical", "plumbing", "insulation", "final"]}
  project: {type: text, description: "what is being built", examples: ["deck", "garage"]}
  site_contact: {type: text, description: "person who meets the inspector"}
  owner: {type: text, description: "property owner"}
  day: {type: date}
  window: {type: choice, values: ["morning", "afternoon"]}
  reinspection: {type: boolean, description: "this stage failed before"}
  contact_phone: {type: phone}
