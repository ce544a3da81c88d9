description: "Fruit and vegetable wholesaler night orders"
slots:
  produce: {type: text, description: "item to order"}
  fallback_produce: {type: text, description: "item to send if the first is unavailable"}
  quantity: {type: number, description: "number of units"}
  unit: {type: choice, values: ["box", "sack", "kilo", "pallet", "tray"]}
  ripeness: {type: choice, values: ["unripe", "ready to eat", "overripe"]}
  organic: {type: boolean}
  deliver_by: {type: time, description: "latest arrival"}
  account: {type: text, description: "customer's business name"}
