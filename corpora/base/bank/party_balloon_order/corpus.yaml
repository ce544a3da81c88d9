description: "Party shop balloon orders"
slots:
  balloon_count: {type: number}
  age_number: {type: number, description: "age shown on the numeral balloon"}
  colour: {type: text}
  theme: {type: text}
  material: {type: choice, values: ["latex", "foil", "bubble"]}
  arrangement: {type: choice, values: ["bunch", "arch", "column"]}
  helium: {type: boolean}
  collect_date: {type: date}
  party_date: {type: date}
