description: "Registering a contractor's visit with a building concierge"
slots:
  trade: {type: choice, values: ["plumbing", "electrical", "painting", "flooring", "internet"]}
  contractor_firm: {type: text}
  resident_name: {type: text}
  apartment: {type: text}
  arrive: {type: time}
  leave: {type: time}
  noisy_work: {type: boolean}
  parking_bay: {type: boolean, description: "contractor needs a bay"}
  crew_size: {type: number}
