description: "Permit for a market stall or street vending"
slots:
  goods: {type: text, description: "what will be sold", examples: ["candles", "fruit"]}
  pitch: {type: text, description: "street or square requested"}
  unit: {type: choice, values: ["stall", "cart", "van", "tray"]}
  permit_length: {type: choice, values: ["day", "month", "year"]}
  opens: {type: time}
  closes: {type: time}
  needs_power: {type: boolean, description: "mains hook-up required"}
  helpers: {type: number, description: "assistants besides the holder"}
