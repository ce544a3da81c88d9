description: "Airline escort service for children flying alone"
slots:
  child: {type: text}
  age_band: {type: choice, values: ["5-7", "8-11", "12-15"]}
  dropping_adult: {type: text, description: "adult at departure"}
  meeting_adult: {type: text, description: "adult at arrival"}
  meeting_phone: {type: phone, description: "number of the adult at arrival"}
  flight_date: {type: date}
  language: {type: text, description: "language the child speaks"}
  medication: {type: boolean, description: "child carries medicine"}
