description: "Night sky excursions"
slots:
  target: {type: choice, description: "what to see", values: ["aurora", "meteors", "planets", "moon", "milky way"]}
  transport: {type: choice, values: ["minibus", "boat", "snowmobile", "own car"]}
  night: {type: date, description: "first choice"}
  last_night_in_town: {type: date, description: "final night the guest is available"}
  guests: {type: number}
  thermal_suits: {type: number, description: "suits to borrow"}
  photos: {type: boolean, description: "guide takes portraits"}
  hotel: {type: text, description: "pickup hotel"}
