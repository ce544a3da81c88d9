description: "Safari lodge enquiries"
slots:
  reserve: {type: text, description: "park or reserve"}
  top_animal: {type: text, description: "species the guest most wants to see"}
  outing: {type: choice, description: "preferred activity", values: ["game drive", "bush walk", "river cruise", "night drive"]}
  comfort: {type: choice, values: ["budget", "mid-range", "luxury"]}
  arrive_date: {type: date}
  night_count: {type: number}
  guest_count: {type: number}
  airstrip_transfer: {type: boolean, description: "flying in and needing collection"}
