description: "Book a smart meter installation"
slots:
  meter_location: {type: choice, description: "where the present meter is", values: ["kitchen", "cellar", "garage", "outside box", "communal room"]}
  property: {type: choice, values: ["flat", "house", "bungalow", "business"]}
  install_day: {type: date}
  earliest: {type: time, description: "engineer must not arrive before"}
  latest: {type: time, description: "engineer must not arrive after"}
  parking: {type: boolean, description: "somewhere to park the van"}
  doorstep_password: {type: text, description: "word the engineer quotes at the door"}
  wants_display: {type: boolean, description: "in-home display requested"}
