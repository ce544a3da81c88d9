description: "Postal service: hold mail while away"
slots:
  address: {type: text}
  hold_from: {type: date}
  hold_until: {type: date}
  scope: {type: choice, description: "whose mail", values: ["individual", "household", "business"]}
  resume: {type: choice, description: "what happens to the held mail", values: ["deliver all", "collect"]}
  authorised_person: {type: text, description: "someone else allowed to collect"}
  include_parcels: {type: boolean}
  contact_phone: {type: phone}
