description: "Day nursery availability enquiry"
slots:
  child_name: {type: text, description: "the child's name"}
  parent_name: {type: text, description: "the parent making the enquiry"}
  age_band: {type: choice, description: "child's age when starting", values: ["under 1", "1-2", "3-4"]}
  session: {type: choice, description: "part of the day needed", values: ["mornings", "afternoons", "full day"]}
  days_per_week: {type: number}
  start_date: {type: date, description: "when the child would start"}
  tour_date: {type: date, description: "when the family comes to look round"}
  toilet_trained: {type: boolean, description: "child is out of nappies"}
  allergen: {type: text, description: "food the child is allergic to", examples: ["peanuts", "soya"]}
