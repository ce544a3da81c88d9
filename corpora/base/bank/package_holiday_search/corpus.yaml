description: "Package holiday search"
slots:
  departure_airport: {type: text}
  destination: {type: text, description: "country, island or resort"}
  board: {type: choice, description: "meals included", values: ["room only", "bed and breakfast", "half board", "full board", "all inclusive"]}
  style: {type: choice, description: "kind of holiday", values: ["beach", "city", "ski", "safari", "lakes"]}
  nights: {type: number}
  people: {type: number}
  leaving: {type: date}
  adults_only: {type: boolean, description: "hotel must not admit children"}
