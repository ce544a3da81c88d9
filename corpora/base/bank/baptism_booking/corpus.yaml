description: "Parish office: arranging a baptism"
slots:
  candidate: {type: text, description: "person being baptised"}
  godparent: {type: text, description: "name of the godparent or sponsor"}
  birth_date: {type: date, description: "candidate's date of birth"}
  ceremony_date: {type: date}
  service: {type: choice, description: "which service", values: ["main service", "private", "evening"]}
  method: {type: choice, description: "how the water is used", values: ["pouring", "immersion"]}
  guests: {type: number, description: "guests expected"}
  lives_in_parish: {type: boolean, description: "the family lives within the parish"}
  hall_needed: {type: boolean, description: "wants the church hall afterwards"}
