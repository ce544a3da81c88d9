description: "List an item on an online auction site"
slots:
  item: {type: text}
  brand: {type: text}
  start_price: {type: number, description: "opening bid"}
  buy_now_price: {type: number}
  duration: {type: choice, values: ["1 day", "3 days", "7 days", "10 days"]}
  condition: {type: choice, values: ["new", "used", "for parts"]}
  free_postage: {type: boolean, description: "seller pays shipping"}
  accept_offers: {type: boolean}
  start_time: {type: time, description: "when the listing goes live"}
