description: "Register to bid at a vehicle auction"
slots:
  buyer_type: {type: choice, values: ["private", "dealer"]}
  vehicle_class: {type: choice, values: ["car", "van", "motorcycle", "truck", "motorhome"]}
  bid_method: {type: choice, values: ["in person", "online", "telephone"]}
  deposit: {type: number, description: "refundable deposit to lodge"}
  spending_limit: {type: number}
  site: {type: text, description: "auction centre"}
  home_city: {type: text, description: "where the bidder lives"}
  salvage_ok: {type: boolean, description: "will consider written-off vehicles"}
