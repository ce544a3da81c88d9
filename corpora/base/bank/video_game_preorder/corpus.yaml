description: "Pre-order a video game"
slots:
  title: {type: text, description: "game to pre-order"}
  trade_in_title: {type: text, description: "game being traded in towards it"}
  platform: {type: choice, values: ["PlayStation", "Xbox", "Nintendo", "PC"]}
  edition: {type: choice, values: ["standard", "deluxe", "collector"]}
  physical: {type: boolean, description: "boxed copy rather than a download"}
  copies: {type: number}
  midnight_pickup: {type: boolean, description: "attend the midnight launch"}
  email: {type: email}
