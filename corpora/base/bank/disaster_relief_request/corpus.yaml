description: "Relief charity helpline after a disaster"
slots:
  disaster: {type: choice, description: "what happened", values: ["flood", "fire", "tornado", "earthquake", "snowstorm"]}
  need: {type: choice, description: "most urgent need", values: ["shelter", "food", "water", "clothing", "medicine", "cleanup"]}
  home_town: {type: text, description: "town of the damaged home"}
  staying_in: {type: text, description: "town where the caller is now"}
  adults: {type: number}
  children: {type: number}
  event_date: {type: date}
  has_power: {type: boolean, description: "electricity works where they are"}
  phone: {type: phone}
