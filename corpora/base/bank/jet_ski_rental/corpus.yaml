description: "Lakeside powerboat and watercraft rental"
slots:
  craft: {type: choice, values: ["jet ski", "pontoon", "speedboat", "fishing skiff"]}
  duration: {type: choice, values: ["1 hour", "2 hours", "half day", "full day"]}
  adults: {type: number}
  children: {type: number}
  launch_time: {type: time}
  boater_card: {type: boolean, description: "renter holds a boating licence"}
  extra: {type: text, description: "add-on gear", examples: ["tube", "cooler"]}
  renter: {type: text}
