description: "Damp and timber survey booking"
slots:
  sign: {type: choice, description: "what the customer has seen", values: ["mould", "tide mark", "condensation", "rot", "woodworm"]}
  location: {type: text, description: "part of the house affected"}
  build_era: {type: choice, description: "when it was built", values: ["pre-1900", "1900-1945", "1946-1990", "after 1990"]}
  role: {type: choice, description: "caller's relation to the house", values: ["owner", "buyer", "landlord", "tenant"]}
  written_report: {type: boolean}
  first_noticed: {type: date}
  survey_day: {type: date}
  email: {type: email}
