description: "Luggage forwarding between stops on a walking holiday"
slots:
  trail: {type: text, description: "long-distance path"}
  collect_from: {type: text, description: "this morning's lodging"}
  deliver_to: {type: text, description: "tonight's lodging"}
  bag_count: {type: number}
  heaviest_kg: {type: number}
  bag_type: {type: choice, values: ["rucksack", "suitcase", "holdall", "bike box"]}
  transfer_date: {type: date}
  ride_along: {type: boolean, description: "walker also wants a seat in the van"}
