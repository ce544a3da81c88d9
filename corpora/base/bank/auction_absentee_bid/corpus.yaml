description: "Leave a commission bid with an auction house"
slots:
  lot_number: {type: number}
  max_bid: {type: number, description: "highest hammer price the bidder will pay"}
  item: {type: text, description: "what the lot is", examples: ["carriage clock", "oak dresser"]}
  department: {type: choice, description: "sale department", values: ["furniture", "jewellery", "paintings", "ceramics", "clocks", "coins", "books"]}
  sale_date: {type: date, description: "day of the auction"}
  collection_date: {type: date, description: "day the bidder would pick the lot up"}
  bidder_phone: {type: phone}
  plus_one: {type: boolean, description: "allow one extra increment to break a tie"}
