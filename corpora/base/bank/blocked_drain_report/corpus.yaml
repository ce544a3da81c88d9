description: "Wastewater company: sewer problems"
slots:
  symptom: {type: choice, values: ["slow draining", "overflow", "smell", "collapsed cover", "river pollution"]}
  where: {type: choice, values: ["inside home", "garden", "road", "watercourse"]}
  address: {type: text}
  started: {type: date}
  visit_day: {type: date}
  homes_affected: {type: number}
  toilet_usable: {type: boolean}
  phone: {type: phone}
