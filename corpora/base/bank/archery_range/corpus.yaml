description: "Archery and axe throwing range"
slots:
  activity: {type: choice, values: ["archery", "axe throwing", "crossbow", "air rifle"]}
  dominant_hand: {type: choice, values: ["left", "right"]}
  lanes: {type: number}
  shooters: {type: number}
  visit: {type: date}
  slot_time: {type: time}
  coach: {type: boolean, description: "wants an instructor"}
  occasion: {type: text, description: "what is being celebrated", examples: ["birthday", "promotion"]}
