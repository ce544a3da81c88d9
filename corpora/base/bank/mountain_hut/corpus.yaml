description: "Alpine hut bed reservations"
slots:
  hut: {type: text, description: "hut to sleep in"}
  previous_hut: {type: text, description: "where the party walks in from"}
  night_of: {type: date}
  beds: {type: number}
  club_members: {type: number, description: "how many hold an alpine club card"}
  room: {type: choice, values: ["dormitory", "twin", "winter room"]}
  meals: {type: choice, values: ["none", "breakfast", "half board"]}
  own_liner: {type: boolean, description: "brings a sleeping bag liner"}
