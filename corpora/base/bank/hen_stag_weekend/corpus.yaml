description: "Hen and stag weekend packages"
slots:
  guest_of_honour: {type: text, description: "the person getting married"}
  organiser: {type: text, description: "the person planning"}
  destination: {type: text}
  headcount: {type: number}
  budget_pp: {type: number, description: "budget per person"}
  daytime: {type: choice, description: "daytime activity", values: ["paintball", "spa", "cocktail making", "rafting", "brewery tour", "dance"]}
  lodging: {type: choice, values: ["hostel", "hotel", "apartment", "country house"]}
  surprise: {type: boolean, description: "the trip is kept secret from the guest of honour"}
  weekend: {type: date}
