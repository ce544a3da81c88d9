description: "Booking a pallet collection and delivery"
slots:
  from_town: {type: text, description: "collection town"}
  to_town: {type: text, description: "delivery town"}
  goods: {type: text, description: "what is on the pallets", examples: ["bricks", "paper"]}
  pallet_count: {type: number}
  weight_kg: {type: number, description: "weight of each pallet"}
  service: {type: choice, description: "speed", values: ["same day", "next day", "economy"]}
  tail_lift: {type: boolean, description: "truck needs a tail lift"}
  ready_time: {type: time, description: "goods ready from"}
